"""Tell a folder of several students from one student's folder of several versions."""

from collections.abc import Sequence
from dataclasses import dataclass

from maze_generator.course.marking.roster.bundles import Bundle
from maze_generator.course.marking.roster.student_names import (
    Words,
    is_a_version,
    is_full_name,
    is_group,
    name_in,
    words,
)
from maze_generator.course.marking.roster.survey import Sketch

MAX_COPIES = 3  # different sketches that one person may leave, without naming them as versions


@dataclass(frozen=True)
class Person:
    """Someone whom the path of a sketch seems to name."""

    name: str
    sketch: Sketch
    has_named_folder: bool


def holds_students(bundle: Bundle, neighbours: Sequence[Bundle]) -> bool:
    """Whether `bundle` is surely a group of students. `neighbours` are its folder's bundles."""
    if bundle.is_loose:
        return False
    if any(each.has_export for each in bundle.surveys):
        return True
    people = _people(bundle)
    if _is_meant_for_several(bundle):
        is_named_inside = any(each.has_named_folder for each in people.values())
        is_group_of_one = is_named_inside and (is_group(bundle.name) or not bundle.name)
        homes = {each.place[:-1] for each in doubtful_sketches(bundle)}
        return len(people) > 1 or is_group_of_one or len(homes) > len(bundle.entries)
    if len(people) > 1 and all(each.sketch.signature for each in people.values()):
        return True
    if not people or is_full_name(bundle.name):
        return False
    are_full_names = all(is_full_name(each.name) for each in people.values())
    others = (_people(each) for each in neighbours if each is not bundle and each.sketches)
    if len(people) == 1:
        is_named_inside = are_full_names and all(each.has_named_folder for each in people.values())
        return is_named_inside and any(len(each) > 1 for each in others)
    # The same names in two folders are those of assignments, or of versions.
    like_groups = {len(each) > 1 and each.keys() != people.keys() for each in others}
    return are_full_names or like_groups == {True}


def doubtful_sketches(bundle: Bundle) -> list[Sketch]:
    """The sketches that may be by different people. Empty if all look like one student's."""
    people = [each.sketch for each in _people(bundle).values()]
    if len(people) > 2 or len({each.own_text for each in people} - {""}) > 1:
        return people
    copies = {
        each.own_text: each
        for each in bundle.sketches
        if each.own_text and not is_a_version("/".join(each.place))
    }
    most = MAX_COPIES
    if _is_meant_for_several(bundle):
        most = min(len(bundle.entries), 2)
    return list(copies.values()) if len(copies) > most else []


def _is_meant_for_several(bundle: Bundle) -> bool:
    return bundle.is_whole_class or is_group(bundle.name) or not bundle.name


def _people(bundle: Bundle) -> dict[Words, Person]:
    """The people named by the sketches' paths or signatures, by the words of their name.

    A name that only adds words to another, as `roy/bis.py` does to `roy/tp.py`, is the same person.
    """
    own_words, is_shared = words(bundle.name), _is_meant_for_several(bundle)
    found: dict[Words, Person] = {}
    for sketch in bundle.sketches:
        _, *path = sketch.place
        named = [name_in(each, bundle.lesson) for each in path]
        telling = named[:-1] if sketch.has_nameless_neighbour and not is_shared else named
        parts = [sketch.signature] if sketch.signature else list(filter(None, telling))
        key = tuple(word for word in words(" ".join(parts)) if word not in own_words)
        if key and (key not in found or sketch.own_text):
            found[key] = Person(parts[-1], sketch, any(named[:-1]))
    return {
        key: person
        for key, person in found.items()
        if not any(key[:length] in found for length in range(1, len(key)))
    }
