"""Guess which name a typo stands for. A wrong guess is worse than none."""

import difflib
import re
from collections.abc import Iterable, Mapping

from maze_generator.messages import say
from maze_generator.processing.loading.hooks import plain_name


def suggestion(name: str, known: Iterable[str]) -> str:
    """A "Did you mean...?" for the `known` name closest to `name`; "" if none is close."""
    by_lower_case = {each.lower(): each for each in known if not each.startswith("__")}
    close = difflib.get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.7)
    if close and by_lower_case[close[0]] != name:
        return say("did-you-mean", name=by_lower_case[close[0]])
    return ""


def suggestion_for_name(
    name: str, line: str, own: Mapping[str, object], built_in: Mapping[str, object]
) -> str:
    """Like `suggestion`, among a sketch's `own` names and the `built_in` ones.

    A function is suggested only if `line` calls the name. Built-in names must be closer than the
    others: there are a thousand, so most words look like one of them.
    """
    is_called = bool(re.search(rf"(?<![\w.]){re.escape(name)}\s*\(", line))

    def fits(other: str, value: object) -> bool:
        if plain_name(other) == plain_name(name):
            return True
        return callable(value) == is_called or (isinstance(value, type) and name[0].isupper())

    def is_near(other: str) -> bool:
        if plain_name(other) == plain_name(name):
            return True
        is_alike = _is_alike(name.lower(), other.lower(), 0.7 if is_called else 0.8)
        return is_alike and other[0].isupper() == name[0].isupper()

    known = [other for other, value in own.items() if fits(other, value)]
    known += (other for other, value in built_in.items() if fits(other, value) and is_near(other))
    return suggestion(name, known)


def _is_alike(typed: str, known: str, least_ratio: float) -> bool:
    """Whether `typed` is similar to `known`, and differs by at most two letters or starts alike."""
    matcher = difflib.SequenceMatcher(None, typed, known)
    changed = max(len(typed), len(known)) - sum(each.size for each in matcher.get_matching_blocks())
    return matcher.ratio() >= least_ratio and (changed <= 2 or typed[:3] == known[:3])
