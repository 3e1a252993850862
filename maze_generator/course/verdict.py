"""The result of checking one student's work. `marking.report` selects what `--json` prints."""

from dataclasses import dataclass, field
from typing import Any

from maze_generator.messages import say

LOAD = "load"  # every lesson's first step

MAX_MEMORY_BYTES = 2 * 2**30  # for each process of a check


@dataclass(frozen=True)
class Part:
    points: float
    title: str
    heading: str = ""  # of a column, if it has a short one


@dataclass(frozen=True)
class Scale:
    """What a lesson's checks examine. A step can fail, and a part earns points. Most are both."""

    steps: tuple[str, ...]
    parts: dict[str, Part]
    sequence: tuple[str, ...] = (LOAD,)  # the steps that are skipped once one of them has failed
    praise: str = ""

    @property
    def full_mark(self) -> float:
        return total([part.points for part in self.parts.values()])


def total(points: list[float]) -> float:
    exact = round(sum(points), 2)
    return exact if exact % 1 else int(exact)


@dataclass(frozen=True)
class Failure:
    """One thing that is wrong. `code` is the same in every language."""

    step: str | None  # None when there was no sketch to check
    code: str
    message: str
    hint: str = ""
    picture: str = ""
    case: dict[str, Any] | None = None  # the run that failed, as data
    about_case: str = ""  # and in words
    replay: dict[str, Any] | None = None  # the `Options` with which the panel shows it
    file: str | None = None  # the name of the student's file, if one line is at fault
    line: int | None = None  # from 1
    check_line: int | None = None  # the line of checks.py that found it


@dataclass(frozen=True)
class Figure:
    """A picture of the student's result, for their page: two SVG paths, on a grid."""

    cols: int
    rows: int
    floor: str
    walls: str
    caption: str


@dataclass
class Findings:
    """What the checks have found so far. The child process sends it as JSON."""

    failures: list[Failure] = field(default_factory=list)  # in the order of the steps
    earned: list[str] = field(default_factory=list)  # the parts that pass
    remarks: list[str] = field(default_factory=list)
    stand_ins: list[str] = field(default_factory=list)  # a sentence for each that was used
    lesson_faults: dict[str, str] = field(default_factory=dict)  # by step
    figure: Figure | None = None
    done: list[str] = field(default_factory=list)  # the steps that must not be run again
    expects_trouble: bool = False  # a failure that is already reported may make the check hang

    @classmethod
    def read(cls, fields: dict[str, Any]) -> "Findings":
        found = cls(**fields)
        found.failures = [Failure(**each) for each in fields["failures"]]
        found.figure = fields["figure"] and Figure(**fields["figure"])
        return found

    def cut_short(self, failure: Failure, scale: Scale) -> bool:
        """Note that a step hung or died. Returns whether other steps are left to run."""
        assert failure.step
        if not self.expects_trouble:
            self.failures.append(failure)
        self.expects_trouble = False
        self.done += [failure.step, *scale.sequence]
        return failure.step != LOAD and bool(set(scale.steps) - set(self.done))


@dataclass(frozen=True)
class Verdict:
    folder: str
    sketch: str | None
    scale: Scale
    found: Findings

    @property
    def failures(self) -> list[Failure]:
        return self.found.failures

    @property
    def failure(self) -> Failure | None:
        return next(iter(self.failures), None)

    @property
    def remarks(self) -> list[str]:
        faults = [*self.found.lesson_faults.values()]
        return [*self.found.remarks, *faults, *[say("lesson-points-given")] * bool(faults)]

    @property
    def status(self) -> str:
        if self.failure is None:
            return "passed"
        return "failed" if self.failure.step else "error"

    @property
    def steps(self) -> dict[str, str]:
        """Each step's state: "passed", "failed" or "skipped"."""
        failed = {each.step for each in self.failures}
        states = dict.fromkeys(self.scale.steps, "skipped")
        for step in self.scale.sequence if self.status != "error" else ():
            states[step] = "failed" if step in failed else "passed"
            if step in failed:
                break
        for step in states.keys() - set(self.scale.sequence):
            if step in failed or step in self.found.earned:
                states[step] = "failed" if step in failed else "passed"
        return states

    @property
    def points(self) -> dict[str, float]:
        """What each part has earned."""
        parts = self.scale.parts.items()
        return {name: part.points if name in self.found.earned else 0 for name, part in parts}

    @property
    def mark(self) -> float:
        """The suggested mark. It is 0 where there was no sketch to check."""
        return total(list(self.points.values()))
