"""Point out identical hand-ins and identical names. The teacher decides what that means."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from maze_generator.course.marking.result import Result
from maze_generator.messages import say


def remark_on_duplicates(results: Sequence[Result]) -> list[Result]:
    count = Counter(each.student for each in results)
    results = [replace(each, has_namesake=count[each.student] > 1) for each in results]
    by_work: defaultdict[tuple[str, ...], list[Result]] = defaultdict(list)
    for result in results:
        by_work[_fingerprint(result)].append(result)

    def remarks(result: Result) -> Iterator[str]:
        if ours := [each.label for each in result.code if each.is_our_answer]:
            yield say("same-as-our-answer", files=", ".join(ours))
        work = _fingerprint(result)
        if work and (others := [each.name for each in by_work[work] if each is not result]):
            yield say("same-as-others", students=", ".join(others))
        if result.has_namesake:
            yield say("same-name", folder=result.folder)

    return [replace(each, for_teacher=[*each.for_teacher, *remarks(each)]) for each in results]


def _fingerprint(result: Result) -> tuple[str, ...]:
    """The texts to compare between students. Empty if a match would prove nothing.

    There are few ways to write a short tab. So tabs are compared only if the sketch was worked on,
    and are ignored if the sketch has an explanation in the student's own words.
    """
    main = result.main
    if main is None or main.is_our_answer:
        return ()
    if result.explanation:
        return (main.text,)
    tabs = (tab.text for tab in result.tabs if tab.is_worked_on)
    return (main.text, *tabs) if main.is_worked_on else ()
