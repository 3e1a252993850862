"""The result of checking one student's work. The child process sends it as JSON.

These classes have more fields than `--json` prints: `marking.report` selects the public ones.
"""

from dataclasses import asdict, dataclass, field
from typing import Any

STEPS = (
    "load",
    "Pile",
    "Cell",
    "setup",
    "index",
    "checkVoisin",
    "removeWalls",
    "voisinage",
    "draw",
)

# The points for each part of the work. The title of a part is the message `part-NAME`.
POINTS = {"Pile": 6, "carves": 4, "backs-up": 4, "reaches-all": 3, "stops": 3}
FULL_MARK = sum(POINTS.values())

MAX_MEMORY_BYTES = 2 * 2**30  # for each process of a check


@dataclass(frozen=True)
class Case:
    """One run of the sketch: the size of its grid, and its random seed."""

    w: int | None  # None where the sketch keeps its own value
    cols: int
    rows: int
    seed: int


@dataclass(frozen=True)
class Failure:
    """One thing that is wrong. `code` is the same in every language."""

    step: str | None  # None when there was no sketch to check
    code: str
    message: str
    hint: str = ""
    picture: str = ""
    case: Case | None = None
    # The rest is not in the output of `--json`.
    frames_before: int = 0  # how many frames ran correctly before the fault
    file: str | None = None  # the name of the student's file, if one line is at fault
    line: int | None = None  # from 1


@dataclass(frozen=True)
class Carving:
    """The maze that draw() left, finished or not, for the picture on the student's page.

    The cell of column i and row j is at `j * cols + i` in both lists.
    """

    cols: int
    rows: int
    walls: list[list[bool]]  # top, right, bottom, left; two neighbours may disagree
    visited: list[bool]


@dataclass(frozen=True)
class Verdict:
    folder: str
    sketch: str | None
    failure: Failure | None  # the first, in the order of STEPS
    remarks: list[str] = field(default_factory=list)
    # Failures of parts that are checked separately: that of draw(), when Pile has failed too.
    later_failures: list[Failure] = field(default_factory=list)
    earned: list[str] = field(default_factory=list)  # the keys of POINTS that pass
    carving: Carving | None = None  # None if draw() could not be run
    used_our_pile: bool = False  # draw()'s points and its carving come from a run with our Pile

    @property
    def status(self) -> str:
        if self.failure is None:
            return "passed"
        return "failed" if self.failure.step else "error"

    @property
    def steps(self) -> dict[str, str]:
        """The state of each step. Those after the first failure are "skipped"."""
        found = dict.fromkeys(STEPS, "skipped")
        if self.status != "error":
            for step in STEPS:
                if self.failure and self.failure.step == step:
                    return found | {step: "failed"}
                found[step] = "passed"
        return found

    @property
    def failures(self) -> list[Failure]:
        """Every fault, in the order of STEPS."""
        return [self.failure, *self.later_failures] if self.failure else []

    @property
    def parts(self) -> dict[str, bool]:
        """Whether each part of the student's work passes, in the order of POINTS."""
        return {part: part in self.earned for part in POINTS}

    @property
    def mark(self) -> int:
        """The suggested mark, out of FULL_MARK. It is 0 where there was no sketch to check."""
        return sum(POINTS[part] for part in self.earned)


def as_found(
    failures: list[Failure],
    remarks: list[str],
    earned: list[str],
    carving: Carving | None,
    *,
    used_our_pile: bool = False,
) -> dict[str, Any]:
    """The result of the checks as a dictionary, ready for JSON."""
    return {
        "failures": [asdict(failure) for failure in failures],
        "remarks": remarks,
        "earned": earned,
        "carving": carving and dict(vars(carving)),
        "used_our_pile": used_our_pile,
    }


def cut_short(saved: dict[str, Any] | None, failure: Failure) -> dict[str, Any]:
    """The result of a check that hung or died: what it had `saved`, plus `failure`.

    `failure` is left out if a step other than `Pile` had already failed, as it may be an effect.
    """
    found = saved or as_found([], [], [], None)
    if all(each["step"] == "Pile" for each in found["failures"]):
        return found | {"failures": [*found["failures"], asdict(failure)]}
    return found


def read_verdict(found: dict[str, Any], folder: str, sketch: str | None) -> Verdict:
    """Build a Verdict from the dictionary that `as_found` made."""
    failures = [_read_failure(**each) for each in found["failures"]]
    return Verdict(
        folder,
        sketch,
        failure=failures[0] if failures else None,
        remarks=list(found["remarks"]),
        later_failures=failures[1:],
        earned=list(found["earned"]),
        carving=found["carving"] and Carving(**found["carving"]),
        used_our_pile=found["used_our_pile"],
    )


def _read_failure(case: dict[str, Any] | None, **fields: Any) -> Failure:
    return Failure(**fields, case=Case(**case) if case else None)
