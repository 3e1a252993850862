"""Recognise the window calls: those that configure it, such as `size()` and `noSmooth()`."""

import ast
from collections import Counter
from functools import cached_property

from maze_generator.processing.loading import trees

SIZE = "size"
# The setting of the window, or "subject", that each function changes.
_SUBJECTS = {
    **dict.fromkeys(("size", "createCanvas", "create_canvas", "fullScreen", "full_screen"), SIZE),
    **dict.fromkeys(("smooth", "noSmooth", "no_smooth"), "smoothing"),
    **dict.fromkeys(("pixelDensity", "pixel_density"), "density"),
}
MODULES = {"p5", "processing", "py5", "pyp5js"}  # which offer these functions too
_ASSIGN_UNSEEN = {"exec", "globals", "setattr", "vars"}


class WindowCalls:
    """The window calls of one file."""

    def __init__(self, tree: ast.Module) -> None:
        self._tree = tree
        # The sketch's own functions, which may be named `size` too.
        self._own = set(trees.functions(tree))
        for line in tree.body:
            if isinstance(line, ast.ImportFrom) and line.module not in MODULES:
                self._own |= trees.names_bound(line)

    def name(self, line: ast.AST) -> str | None:
        """The window function that the line calls, if that is all that it does."""
        match line:
            case ast.Expr(ast.Call(ast.Name(name))) if name not in self._own:
                pass
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(module), name))) if module in MODULES:
                pass
            case _:
                return None
        return name if name in _SUBJECTS else None

    def subject(self, line: ast.AST) -> str | None:
        return _SUBJECTS.get(self.name(line) or "")

    def subjects_in(self, *lines: ast.stmt) -> set[str]:
        """The settings that these lines change, including in their nested blocks."""
        nodes = (node for line in lines for node in trees.in_scope(line))
        return set(filter(None, map(self.subject, nodes)))

    def is_alone(self, line: ast.stmt) -> bool:
        """Whether no other line of the file changes the same setting."""
        return self.counts.get(self.subject(line) or "") == 1

    @cached_property
    def counts(self) -> Counter[str]:
        """The number of window calls in the file, for each setting."""
        return Counter(filter(None, map(self.subject, ast.walk(self._tree))))

    @cached_property
    def changed_by_functions(self) -> set[str]:
        """The global names that a call may assign; `*` stands for any."""
        changed = {"*"} if trees.names_read(self._tree) & _ASSIGN_UNSEEN else set()
        for node in ast.walk(self._tree):
            if isinstance(node, ast.FunctionDef) and (shared := trees.names_declared_global(node)):
                changed |= shared & trees.names_bound(ast.Module(node.body, []))
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                changed.add(node.attr)
        return changed


def is_fixed(node: ast.AST, changing: set[str]) -> bool:
    """Whether a window call, or one of its arguments, can be evaluated before setup() starts.

    `changing` has the names that may be assigned in the meantime.
    """
    match node:
        case ast.Constant():
            return True
        case ast.Name(name):
            return changing.isdisjoint((name, "*"))
        case ast.Attribute(ast.Name(module) as owner) if module in MODULES:
            return is_fixed(owner, changing)
        case ast.BinOp(left, _, right):
            return is_fixed(left, changing) and is_fixed(right, changing)
        case ast.Call(ast.Name("displayDensity" | "display_density") as function, [], []):
            return is_fixed(function, changing)
        case ast.Expr(ast.Call(function, arguments, [])):
            parts = arguments if isinstance(function, ast.Name) else [function, *arguments]
            return all(is_fixed(part, changing) for part in parts)
    return False
