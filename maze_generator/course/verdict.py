"""What the checker finds in one student's work. It passes from the child process as JSON.

`dataclasses.asdict` gives more than `--json` documents: a report chooses its own fields.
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

# The parts that a student writes, and what each is worth. The catalogue names one as `part-NAME`.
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
    frames_before: int = 0  # those of the case that were still right
    file: str | None = None  # the name of the student's file, if one line is at fault
    line: int | None = None  # from 1


@dataclass(frozen=True)
class Carving:
    """The maze that draw() left on a usual grid, finished or not.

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
    # Faults in other parts, which were judged apart: that of draw(), when Pile has failed too.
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
        """Each step is "passed", "failed" or "skipped": the later ones build on the earlier."""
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
    """What the checks find, ready for JSON."""
    return {
        "failures": [asdict(failure) for failure in failures],
        "remarks": remarks,
        "earned": earned,
        "carving": carving and dict(vars(carving)),
        "used_our_pile": used_our_pile,
    }


def cut_short(saved: dict[str, Any] | None, failure: Failure) -> dict[str, Any]:
    """What a check had `saved` when it hung or died, and why, unless an earlier fault is told."""
    found = saved or as_found([], [], [], None)
    if all(each["step"] == "Pile" for each in found["failures"]):
        return found | {"failures": [*found["failures"], asdict(failure)]}
    return found


def read_verdict(found: dict[str, Any], folder: str, sketch: str | None) -> Verdict:
    """The verdict on `sketch`, from what the checks `found`, as it comes out of JSON."""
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
