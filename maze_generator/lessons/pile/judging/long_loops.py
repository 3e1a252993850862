"""Cut long loops to one iteration, such as one that paints a gradient at every frame.

The checker ignores the picture, and such a loop would use up the time meant for the mazes. Cutting
a loop may change what the sketch does, so a failure counts only if it also happens with no cut.
"""

import ast
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from maze_generator.processing.loading import trees
from maze_generator.processing.runaway.iterations import (
    Site,
    at,
    constant,
    count_iterations,
    site_of,
)

CUT = "__cut_loops__"  # the built-in name of `LongLoops.cut`
_LONG_ITERATIONS = 2_500  # of one loop in one call, beyond what the grid's size needs
_Result = TypeVar("_Result")


def with_cuts(tree: ast.Module, filename: str) -> ast.Module:
    """Rewrite `tree` to count its iterations, and to leave a loop whose site is in the set CUT."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.For | ast.While):
            is_cut = ast.Compare(constant(site_of(node, filename)), [ast.In()], [trees.name(CUT)])
            node.body.append(at(node, ast.If(is_cut, [ast.Break()], [])))
    return count_iterations(tree, filename)


class LongLoops:
    def __init__(self) -> None:
        self._found: set[Site] = set()  # every long loop seen so far
        self.cut: set[Site] = set()  # shared with the sketch, so change it in place
        self._is_cutting = self._is_harmless = True

    def note_call(self, iterations: Counter[Site], cell_visits: int) -> None:
        """Record the long loops of a call that has returned. An endless loop is thus never cut."""
        for site, count in iterations.items():
            if site[0] in ("range", "loop") and count > _LONG_ITERATIONS + cell_visits:
                self._found.add(site)
                if self._is_cutting:
                    self.cut.add(site)

    def resume(self) -> None:
        """Cut the long loops again, unless cutting them has already caused a false failure."""
        if self._is_harmless and not self._is_cutting:
            self._is_cutting = True
            self.cut.update(self._found)

    def retry_uncut(self, attempt: Callable[[], _Result]) -> _Result:
        """Call `attempt`. If it fails while some loops are cut, call it again with none cut."""
        try:
            return attempt()
        except BaseException:
            if not self.cut:
                raise
        self._suspend()
        try:
            result = attempt()
            self._is_harmless = False
            self._suspend()
            return result
        finally:
            self.resume()

    def _suspend(self) -> None:
        self._is_cutting = False
        self.cut.clear()
