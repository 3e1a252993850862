"""What the checker finds in one folder. It passes from the child process as JSON."""

from dataclasses import dataclass, field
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


@dataclass(frozen=True)
class Case:
    """One run of the sketch: the size of its grid, and its random seed."""

    w: int | None  # None where the sketch keeps its own value
    cols: int
    rows: int
    seed: int


@dataclass(frozen=True)
class Failure:
    """The first thing that is wrong. `code` is the same in every language."""

    step: str | None  # None when there was no sketch to check
    code: str
    message: str
    hint: str = ""
    picture: str = ""
    case: Case | None = None
    frames_before: int = 0  # those of the case that were still right


@dataclass(frozen=True)
class Verdict:
    folder: str
    sketch: str | None
    failure: Failure | None
    remarks: list[str] = field(default_factory=list)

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


def read_failure(fields: dict[str, Any] | None) -> Failure | None:
    """The reverse of `dataclasses.asdict`."""
    if fields is None:
        return None
    case = fields.pop("case")
    return Failure(**fields, case=case and Case(**case))
