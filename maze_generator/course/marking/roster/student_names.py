"""Extract a student's name from the name of a file or a folder."""

import re
from functools import cache

from maze_generator.course.lesson import Lesson
from maze_generator.course.marking import names

Words = tuple[str, ...]

_EXERCISE = """maze[_\\W]?generator maze labyrinthes? laby stack cellule tp td nsi
    devoir exercices? exercises? projet project rendu travail sujet fiche sketch main code src data
    images? archive python py assignment homework nouveau.dossier new.folder"""
_VERSION = """v(?=\\d) version finale? fini final essai test brouillon draft ancienn?e? old backup
    sauvegarde corrig[ée]e? correction solution"""
_GROUP = re.compile(
    r"(?:groupes?|groups?|grp?|g(?=\d)|classe?|demi|terminale|term|tle|premiere|1ere|[t1]nsi|tg"
    r"|eleves|etudiants|students?|work|rendus|travaux|devoirs|copies|submissions|fichiers|des)"
    r"(?:[a-z]|\d+)?"
)
_FULL_NAME = re.compile(r"[^\W\d_]{2,}(?:[-'’ _.]+[^\W\d_]{2,})+")
_SEPARATORS = " _-."


def _any_of(words: str) -> re.Pattern[str]:
    """A pattern for any of `words`, even in camel case or numbered: `DupontPile`, `tp2`."""
    change_of_case = r"(?<=[a-zé])(?=[A-Z])"
    word = rf"(?i:(?:(?:ma|mon|my)[ _-]?)?(?:{'|'.join(words.split())}))(?:[ _-]?\d\d?)?"
    return re.compile(rf"(?:(?<![^\W_])|{change_of_case}){word}(?:(?![^\W_])|{change_of_case})")


_VERSION_WORD = _any_of(_VERSION)


@cache
def _not_a_name(lesson: Lesson) -> re.Pattern[str]:
    stems = (re.findall(r"[^\W_]+", names.stem(each)) for each in (lesson.zip, *lesson.blank))
    own = sorted((r"[_\W]?".join(parts) + "s?" for parts in stems if parts), key=len, reverse=True)
    return _any_of(" ".join([*own, _EXERCISE, _VERSION]))


def name_in(entry_name: str, lesson: Lesson) -> str:
    """`DUPONT` for `DUPONT_Pile v2 (1).py`. Empty for `maze_generator.py`, which names nobody."""
    name = _not_a_name(lesson).sub("", names.stem(names.without_copy_marks(entry_name)))
    return re.sub(r"([ _-])[ _-]+", r"\1", name).strip(_SEPARATORS)


def words(name: str) -> Words:
    """The words of a name, without case or accents: the same for `Léa_ROY` and `lea roy`."""
    return tuple(re.findall(r"[^\W_]+", names.alphabetical(name)))


def is_group(name: str) -> bool:
    """Whether it names a group: `Groupe B` or `TNSI 2`, but not `Dupont TNSI`."""
    long = [word for word in words(name) if len(word) > 1 and not word.isdigit()]
    return bool(long) and all(map(_GROUP.fullmatch, long))


def is_full_name(name: str) -> bool:
    """Whether it is a first and last name: `Léa Roy` or `ROY_Léa`, but not `premier jet`."""
    parts = re.split(r"[ _.]+", name)
    return bool(_FULL_NAME.fullmatch(name)) and sum(each[0].isupper() for each in parts) > 1


def is_a_version(path: str) -> bool:
    """Whether it is named as one version among others: `v2`, `final`, `ancien`."""
    return bool(_VERSION_WORD.search(path))
