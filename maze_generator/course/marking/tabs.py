"""Find the file for each import of a sketch, even if it was renamed, moved or left out."""

import sys
from collections.abc import Sequence

from maze_generator.course.marking import names
from maze_generator.course.marking.contents import shared_depth
from maze_generator.course.marking.listings import Listing, blank

_CLASSES = ("Pile", "Cell")
_LIBRARIES = {*sys.stdlib_module_names, "maze_generator", "py5", "py5_run"}


def find_tabs(main: Listing, listings: Sequence[Listing]) -> dict[str, list[Listing]]:
    """For each module that `main` imports, directly or not: the files that it may be."""
    others = [each for each in listings if each is not main]
    found: dict[str, list[Listing]] = {}
    importers = [main]
    for importer in importers:
        for module, taken in importer.imports.items():
            if module not in found and module not in _LIBRARIES:
                kind = _class_in(module, taken)
                choices = _choices(module, kind, main, others)
                if choices := choices or ([blank(f"{kind}.py", main.folder)] if kind else []):
                    found[module] = choices
                    importers.append(choices[0])
    # A Pile earns its marks even if the sketch does not import it yet.
    has_pile = "Pile" in found or any(each.defines("Pile") for each in importers)
    if not has_pile and (choices := _choices("Pile", "Pile", main, others)):
        found["Pile"] = choices
    return found


def _class_in(module: str, taken: list[str]) -> str:
    """The exercise's class that an import is for, if any."""
    named = (kind for kind in _CLASSES if kind in taken or kind.casefold() == module.casefold())
    return next(named, "")


def _choices(module: str, kind: str, main: Listing, others: Sequence[Listing]) -> list[Listing]:
    home = main.folder
    named = [each for each in others if names.original(each.file.name) == module.casefold()]
    exact = [each for each in named if each.place == (*home, f"{module}.py")]
    if exact and (exact[0].new_code or kind != "Pile"):
        # A file that is downloaded again gets a number, and the import still finds the old one.
        copies = [each for each in named if each.folder == home and each.is_own_work]
        return exact + [each for each in copies if each is not exact[0]]
    fitting = [
        each
        for each in others
        if (each in named or (kind and each.defines(kind) and not each.is_sketch))
        and (each.folder == home or not each.is_from_our_answer)
    ]
    if worked := [each for each in fitting if each.new_code]:
        least = min(_distance(each, main) for each in worked)
        return [each for each in worked if _distance(each, main) == least]
    return exact or sorted(fitting, key=lambda each: _distance(each, main))[:1]


def _distance(tab: Listing, main: Listing) -> tuple[int, int]:
    """How far `tab` is from the sketch: the number of folders up, then down."""
    shared = shared_depth([tab.folder, main.folder])
    return len(main.folder) - shared, len(tab.folder) - shared
