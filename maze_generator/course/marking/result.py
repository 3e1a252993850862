"""A verdict, plus what the teacher's reports need: the student's name, files and remarks."""

from dataclasses import dataclass, field

from maze_generator.course.lesson import Lesson
from maze_generator.course.verdict import Verdict


@dataclass(frozen=True)
class Code:
    """A file of the student's that was judged."""

    name: str  # its name in the temporary copy, as in `Failure.file`
    label: str  # where it is in the hand-in
    text: str
    is_worked_on: bool
    is_our_answer: bool


@dataclass(frozen=True)
class Result(Verdict):
    lesson: Lesson
    student: str = ""
    moodle_id: str = ""
    group: str = ""
    has_namesake: bool = False
    main: Code | None = None  # None if it was not handed in
    tabs: list[Code] = field(default_factory=list)
    explanation: str = ""  # of the function that the lesson names
    runs_in_place: bool = False  # whether `py5 SKETCH` would run the same files
    # Remarks that may name another student, and so stay off this one's page.
    for_teacher: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        """The student's name, with an id or a group for namesakes. Without --class, the folder."""
        detail = self.has_namesake and (self.moodle_id or self.group)
        return f"{self.student} ({detail})" if detail else self.student or self.folder

    @property
    def code(self) -> list[Code]:
        return [self.main, *self.tabs] if self.main else self.tabs

    @property
    def all_remarks(self) -> list[str]:
        return [*self.remarks, *self.for_teacher]
