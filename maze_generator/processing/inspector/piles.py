"""Read the elements of a student's own `Pile` (stack) or `File` (queue).

It may be built in any way, and only its own methods know which end is the top. So we empty a copy
of it. The methods are recognised by their names or, failing that, by trying them on another copy.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from itertools import product
from types import FunctionType
from typing import Any

from maze_generator.processing.inspector.copies import Copies, Refused, member
from maze_generator.processing.loading.hooks import plain_name

MOST_ELEMENTS = 100_000
# What students call these methods, as `plain_name` spells them. The checker looks for the same.
POP_NAMES = "depiler depile desempiler pop".split()
PEEK_NAMES = "sommet top peek".split()

_new_copies = partial(Copies, steps=5000, steps_an_item=200, most_items=4 * MOST_ELEMENTS)
_OFF_A_QUEUE = "defiler defile dequeue popleft".split()
_TAKE = POP_NAMES + _OFF_A_QUEUE
_IS_EMPTY = "estvide vide pilevide estpilevide filevide isempty empty".split()
_SIZE = "taille size longueur hauteur".split()
_WHEN_EMPTY = LookupError, AssertionError, AttributeError, TypeError, ValueError


def is_pile(kind: type) -> bool:
    if issubclass(kind, dict) or str(kind.__module__).startswith(("maze_generator.", "queue")):
        return False
    is_named_so = re.search(r"(?:^|[a-z_])(?:Pile|Stack|File|Queue)|^pile$", kind.__name__)
    return bool(_named(kind, _TAKE) or (is_named_so and _taking(kind, 1) and _taking(kind, 0)))


def is_queue(kind: type) -> bool:
    return bool(_named(kind, _OFF_A_QUEUE) or re.search("File|Queue", kind.__name__))


def leaving(pile: object) -> list[Any]:
    """The elements, in the order in which they would leave. Raises Refused if it cannot tell."""
    copies = _new_copies()
    take = _named(type(pile), _TAKE) or _find_take(pile)
    taken = copies.run(partial(_emptied, copies, take), pile, is_long=True)
    return list(map(copies.original, taken))


def _emptied(copies: Copies, take: str, pile: Any) -> list[Any]:
    take_one, peek = getattr(pile, take), _asking(pile, PEEK_NAMES)
    is_empty, size = _asking(pile, _IS_EMPTY), _asking(pile, _SIZE)
    size = size or getattr(pile, "__len__", None)
    taken: list[Any] = []
    while not (is_empty() if is_empty else size and not size()):
        try:
            top = peek and peek()
            if (element := take_one()) is not None:
                peek = None  # it is needed only where `depiler` returns nothing
        except _WHEN_EMPTY:
            if is_empty or size:
                raise
            break
        if element is None and top is None and not (is_empty or size):
            break
        taken.append(top if element is None else element)
        if len(taken) > copies.items or len(taken) > MOST_ELEMENTS:  # more than it can hold
            raise Refused
    if taken and all(each is None for each in taken):
        raise Refused
    return taken


def _asking(pile: object, names: list[str]) -> Callable[[], Any] | None:
    """A function that calls the method, or reads the property, that has one of these names.

    Plain attributes are ignored: one called `taille` may be a capacity and not a size.
    """
    if not (name := _named(type(pile), names, (FunctionType, property))):
        return None
    is_property = type(member(type(pile), name)) is property
    return partial(getattr, pile, name) if is_property else getattr(pile, name)


def _find_take(pile: object) -> str:
    """Find the pop method by trial: it returns the elements that another method has added."""
    kind = type(pile)

    def gives_back(put: str, take: str, copy: object) -> bool:
        marks = [f"mark{number}" for number in (1, 2)]  # new objects, which it cannot hold yet
        for mark in marks:
            getattr(copy, put)(mark)
        for _ in range(copies.items + 2 if is_queue(kind) else 2):
            element = getattr(copy, take)()
            marks = [mark for mark in marks if mark is not element]
            if not marks:
                return True
        return False

    for put, take in product(_taking(kind, 1), _taking(kind, 0)):
        with suppress(Refused):
            copies = _new_copies()
            if copies.run(partial(gives_back, put, take), pile):
                return take
    raise Refused


def _named(kind: type, wanted: list[str], sorts: tuple[type, ...] = (FunctionType,)) -> str | None:
    """The first method of `wanted` that the class has, as the class spells it."""
    own = _spellings(kind)
    found = (own[name] for name in wanted if name in own)
    return next((name for name in found if type(member(kind, name)) in sorts), None)


def _taking(kind: type, count: int) -> list[str]:
    """The public methods that take `count` arguments."""
    public = {name: member(kind, name) for name in _spellings(kind).values() if name[0] != "_"}
    methods = ((name, each) for name, each in public.items() if type(each) is FunctionType)
    return [name for name, each in methods if each.__code__.co_argcount == 1 + count]


@lru_cache(maxsize=32)
def _spellings(kind: type) -> dict[str, str]:
    names = sorted({name for each in kind.__mro__ for name in vars(each)})
    return {plain_name(name): name for name in names}
