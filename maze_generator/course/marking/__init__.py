"""Find each student's work, check it in a child process, and report the verdicts.

`roster` splits a class into one hand-in for each student, `contents` lists a hand-in's files,
`finding` picks the sketch and its tabs, and `check` runs the checks on a copy of them. `report`,
`spreadsheet` and `pages` present the results.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from maze_generator.course.marking.check import check_all as check_all
    from maze_generator.course.marking.check import check_class as check_class
    from maze_generator.course.marking.outputs import check_not_handed_in as check_not_handed_in
    from maze_generator.course.marking.pages import prepare_report as prepare_report
    from maze_generator.course.marking.pages import write_report as write_report
    from maze_generator.course.marking.report import as_json as as_json
    from maze_generator.course.marking.report import for_class as for_class
    from maze_generator.course.marking.report import for_one as for_one
    from maze_generator.course.marking.result import Result as Result
    from maze_generator.course.marking.roster import in_class as in_class
    from maze_generator.course.marking.spreadsheet import prepare_spreadsheet as prepare_spreadsheet
    from maze_generator.course.marking.spreadsheet import write_spreadsheet as write_spreadsheet
    from maze_generator.course.marking.verify import verify_lesson as verify_lesson
    from maze_generator.course.marking.which_lesson import lesson_named_in as lesson_named_in
else:
    _MODULES = {
        "check_all": "check",
        "check_class": "check",
        "in_class": "roster",
        "check_not_handed_in": "outputs",
        "prepare_report": "pages",
        "write_report": "pages",
        "as_json": "report",
        "for_class": "report",
        "for_one": "report",
        "Result": "result",
        "prepare_spreadsheet": "spreadsheet",
        "write_spreadsheet": "spreadsheet",
        "verify_lesson": "verify",
        "lesson_named_in": "which_lesson",
    }

    # Imported on first use: a browser needs `report`, and has no processes and no threads.
    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
