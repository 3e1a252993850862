"""Find the file for each import of a sketch, even if it was renamed, moved or left out."""

import sys
from collections.abc import Sequence

from maze_generator.course.lesson import Lesson
from maze_generator.course.marking import names
from maze_generator.course.marking.contents import shared_depth
from maze_generator.course.marking.listings import Listing, blank

_LIBRARIES = {*sys.stdlib_module_names, "maze_generator", "py5", "py5_run"}


def find_tabs(main: Listing, listings: Sequence[Listing]) -> dict[str, list[Listing]]:
    """For each module that `main` imports, directly or not: the files that it may be."""
    others, lesson = [each for each in listings if each is not main], main.lesson
    found: dict[str, list[Listing]] = {}
    importers = [main]
    for importer in importers:
        for module, taken in importer.imports.items():
            if module not in found and (module not in _LIBRARIES or f"{module}.py" in lesson.blank):
                tab = _tab_for(module, taken, lesson)
                choices = _choices(module, tab, main, others)
                if choices := choices or ([blank(tab, main.folder, lesson)] if tab else []):
                    found[module] = choices
                    importers.append(choices[0])
    # A tab earns its marks even if the sketch does not import it yet.
    for tab in lesson.tabs_to_write:
        is_found = names.stem(tab) in found or any(each.could_be(tab) for each in importers)
        if not is_found and (choices := _choices(names.stem(tab), tab, main, others)):
            found[names.stem(tab)] = choices
    return found


def _tab_for(module: str, taken: list[str], lesson: Lesson) -> str:
    """The lesson's file that an import is for, if any."""
    tabs = {names.stem(name): name for name in lesson.blank if name != lesson.main}
    named = (tabs[x] for x in tabs if x in taken or x.casefold() == module.casefold())
    return next(named, "")


def _choices(module: str, tab: str, main: Listing, others: Sequence[Listing]) -> list[Listing]:
    home = main.folder
    named = [each for each in others if names.original(each.file.name) == module.casefold()]
    exact = [each for each in named if each.place == (*home, f"{module}.py")]
    if exact and (exact[0].new_code or tab not in main.lesson.holed):
        # A file that is downloaded again gets a number, and the import still finds the old one.
        copies = [each for each in named if each.folder == home and each.is_own_work]
        return exact + [each for each in copies if each is not exact[0]]
    fitting = [
        each
        for each in others
        if (each in named or (tab and each.could_be(tab) and not each.is_sketch))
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
