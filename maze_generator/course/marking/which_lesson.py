"""Tell which shipped lesson some work is for, when the command does not say."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from maze_generator.course.lesson import CARD, DEFAULT, SHIPPED, Lesson, shipped
from maze_generator.course.marking import hand_ins, names
from maze_generator.course.marking.contents import Contents, Place, list_contents
from maze_generator.course.marking.listings import Listing, read_listings, text_in_json
from maze_generator.messages import say

# For work with no card, the surest first.
_SIGNS: tuple[Callable[[Listing], bool], ...] = (
    lambda file: file.has_the_lessons_name,
    lambda file: file.has_most_of(file.lesson.main),
    lambda file: any(map(file.has_most_of, file.lesson.tabs_to_write)),
)


def lesson_named_in(path: Path) -> Lesson:
    """The lesson of most folders in a hand-in or a class. Raises ValueError if it is not shipped.

    Work can only name a lesson. Whatever checks it holds are never read.
    """
    votes = Counter[str]()
    with suppress(OSError, ValueError):  # whoever reads it next will say why
        hand_in = hand_ins.alone(path)
        contents = list_contents(hand_in.folder, open_archives=not hand_in.chosen)
        if hand_in.chosen:
            own = (CARD,), (hand_in.chosen.name,)
            contents = Contents({x: contents.entries[x] for x in own if x in contents.entries})
        votes.update(_by_folder(contents).values())
    (name, most), *others = votes.most_common(2) or [(DEFAULT, 0)]
    if others and others[0][1] == most:
        raise ValueError(say("lesson-which", path=path, names=f"{name}, {others[0][0]}"))
    if name not in SHIPPED:
        raise ValueError(say("lesson-not-shipped", path=path, name=_plain_name(name)))
    return shipped(name)


def _plain_name(name: str) -> str:
    """A lesson's name for a message: a teacher's own goes by its folder."""
    return names.portable(name.removeprefix("own:").partition(":")[0][:60])


def _by_folder(contents: Contents) -> dict[Place, str]:
    """For each folder that holds work: what its card says, or else whose main file it has."""
    found = {
        at[:-1]: text_in_json(file, "lesson")
        for at, file in contents.files.items()
        if at[-1] == CARD
    }
    found = {folder: name for folder, name in found.items() if name}
    for is_its_work in _SIGNS:
        for name in SHIPPED:
            left = Contents({at: x for at, x in contents.files.items() if at[:-1] not in found})
            if any(".py" in at[-1].lower() for at in left.entries):
                listings = read_listings(left, shipped(name))
                found |= {each.folder: name for each in listings if is_its_work(each)}
    return found
