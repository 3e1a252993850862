"""List every file of a hand-in, including those in its subfolders and archives."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from maze_generator._zips import MAX_FILES, Allowance
from maze_generator.course.marking.archives import is_archive, unzip
from maze_generator.course.marking.entries import Entry, File, Folder
from maze_generator.messages import explain_os_error, say

Place = tuple[str, ...]  # the names that lead to an entry, from the top of the hand-in


@dataclass
class Contents:
    entries: dict[Place, Entry] = field(default_factory=dict)  # shallowest first
    unread: list[str] = field(default_factory=list)  # a message for each unreadable entry

    @property
    def files(self) -> dict[Place, File]:
        return {place: each for place, each in self.entries.items() if isinstance(each, File)}


def list_contents(top: Folder, *, open_archives: bool) -> Contents:
    """List `top`. Links to folders are not followed: they could lead to another student's work."""
    contents, allowance = Contents(), Allowance()
    waiting = deque[tuple[Place, list[Entry]]]([((), top.entries())])
    while waiting:
        folder, entries = waiting.popleft()
        for entry in entries:
            if len(contents.entries) == MAX_FILES:
                contents.unread.append(say("work-too-many-files", limit=MAX_FILES))
                return contents
            place = (*folder, entry.name)
            contents.entries[place] = entry
            try:
                if isinstance(entry, Folder) and not entry.is_link:
                    inside = entry.entries()
                elif isinstance(entry, File) and open_archives and is_archive(entry):
                    inside = unzip(entry, allowance).entries()
                else:
                    continue
            except (OSError, ValueError) as error:
                contents.unread.append(cause(error))
            else:
                if not any(each.name == "pyvenv.cfg" for each in inside):
                    waiting.append((place, inside))
    return contents


def shared_depth(places: Sequence[Place]) -> int:
    """The length of the longest common prefix of these paths."""
    levels = zip(*places, strict=False)
    return len(list(takewhile(lambda names: len(set(names)) == 1, levels)))


def cause(error: OSError | ValueError) -> str:
    return explain_os_error(error) if isinstance(error, OSError) else str(error)
