"""Hooks are the functions that a sketch defines for Processing to call."""

import ast
import difflib
import inspect
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Set
from functools import cache
from typing import Any

from maze_generator.messages import say
from maze_generator.processing.errors import SketchError
from maze_generator.processing.loading import trees

Hook = Callable[..., Any]


@cache
def snake_case(name: str) -> str:
    """py5's spelling of one of Processing's names."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


@cache
def plain_name(name: str) -> str:
    """A name without case, accents or underscores: `est_vide` and `estVide` give the same."""
    letters = unicodedata.normalize("NFKD", name).lower()
    return "".join(letter for letter in letters if letter.isascii() and letter != "_")


_HANDLERS = """keyPressed keyReleased keyTyped mouseClicked mouseDragged mouseEntered mouseExited
mouseMoved mousePressed mouseReleased mouseWheel""".split()
_OTHERS = "settings setup draw windowMoved windowResized pre_draw post_draw predraw_update".split()

HANDLERS = {snake_case(name) for name in _HANDLERS}  # these may take the event
SPELLINGS = {
    spelling: snake_case(name)
    for name in _HANDLERS + _OTHERS
    for spelling in (snake_case(name), name)
}
AROUND_DRAW = ("predraw_update", "pre_draw", "post_draw")  # py5's own
BEFORE_WINDOW = "before_window"  # our name for the part of setup() that computes its size()
PREPARE, CALL = "prepare", "call"  # and for the statements of `--call`, and the last of them
AT_THE_END = ("stop", "dispose", "exiting")
_LIBRARY_CALLBACK = re.compile(r"\w+Event|controllerChange|midiMessage|noteOff|noteOn|rawMidi")


def find(namespace: Mapping[str, Any]) -> dict[str, Hook]:
    """The hooks among a sketch's names, by py5's spelling."""
    found = {}
    for spelling, name in SPELLINGS.items():
        hook = namespace.get(spelling)
        if not callable(hook):
            continue
        if not (accepts(hook, 0) or (name in HANDLERS and accepts(hook, 1))):
            code = getattr(hook, "__code__", None)
            place = code and (code.co_filename, code.co_firstlineno)
            key = "handler-parameters" if name in HANDLERS else "hook-parameters"
            raise SketchError(key, place=place, name=spelling)
        found[name] = hook
    for name in AT_THE_END:
        if inspect.isroutine(hook := namespace.get(name)) and accepts(hook, 0):
            found[name] = hook
    return found


def are_defined_in(tree: ast.Module, wanted: Set[str] = SPELLINGS.keys()) -> bool:
    """Whether a sketch has one of these hooks. `draw = True` and `import settings` make none."""
    for node in (each for line in tree.body for each in trees.in_scope(line)):
        match node:
            case ast.FunctionDef() | ast.ImportFrom() | ast.Assign(value=ast.Attribute()):
                if trees.names_bound(node) & wanted:
                    return True
    return False


def accepts(function: Hook, count: int) -> bool:
    """Whether `function` can be called with `count` arguments."""
    try:
        inspect.signature(function).bind(*[None] * count)
    except TypeError:
        return False
    return True


def misspelt(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """A line number and a remark for each unused function whose name is close to a hook's."""
    defined = trees.functions(tree)
    present = {SPELLINGS.get(name) for name in defined}
    missing = {each.lower(): each for each, name in SPELLINGS.items() if name not in present}
    for name in sorted(defined.keys() - SPELLINGS.keys() - trees.names_read(tree)):
        for close in difflib.get_close_matches(name.lower(), missing, n=1, cutoff=0.75):
            yield defined[name].lineno, say("misspelt-hook", name=name, hook=missing[close])


def library_callbacks(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """A line number and a remark for each callback of a Java library, which it cannot call here."""
    defined, read = trees.functions(tree), trees.names_read(tree)
    if "add_library" in read:
        for name in filter(_LIBRARY_CALLBACK.fullmatch, sorted(defined.keys() - read)):
            yield defined[name].lineno, say("library-callback", name=name)
