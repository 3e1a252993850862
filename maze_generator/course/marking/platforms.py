"""The names that Moodle and Teams give to what they export."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from maze_generator.course.marking.contents import Place

# The default group has no id. If Moodle is told to make no folders, the name of each file follows.
_MOODLE = re.compile(r"(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)", re.S)

_SUBMITTED = re.compile(r"(?i)submitted files|fichiers (envoyés|soumis|remis|rendus|transmis)")
_WORKING = re.compile(r"(?i)working files|fichiers (de travail|en cours.*)")
_VERSION = re.compile(r"Version (\d+)")


@dataclass(frozen=True)
class MoodleName:
    student: str  # or the group, where a group hands in together
    id: str
    file: str  # the name that the student gave it; empty for a folder


def from_moodle(name: str) -> MoodleName | None:
    found = _MOODLE.fullmatch(name)
    return MoodleName(" ".join(found[1].split()), found[2] or "", found[3]) if found else None


def are_from_moodle_class(names: Iterable[str]) -> bool:
    """Whether Moodle gave these names to the work of several students."""
    return len({(each.student, each.id) for each in map(from_moodle, names) if each}) > 1


def teams_folders(names: Sequence[str]) -> tuple[str, str] | None:
    """Find Teams' folders among `names`: (submitted files, drafts or ""). None if not from Teams.

    A teacher may well name a folder "Fichiers rendus", so French names count only as a pair.
    """
    submitted = next(filter(_SUBMITTED.fullmatch, names), "")
    working = next(filter(_WORKING.fullmatch, names), "")
    is_teams = submitted == "Submitted files" or (submitted and working)
    return (submitted, working) if is_teams else None


def earlier_versions(places: Iterable[Place]) -> set[Place]:
    """Teams' "Version N" folders, one for each submission, except each student's last."""
    numbers = {place: int(found[1]) for place in places if (found := _VERSION.fullmatch(place[-1]))}
    latest = {place[:-1]: place for place in sorted(numbers, key=numbers.__getitem__)}
    return numbers.keys() - set(latest.values())
