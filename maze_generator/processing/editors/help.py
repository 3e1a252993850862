"""`help(rect)`: print the signature and the description of one of Processing's names."""

import builtins
import dis
import pdb
import re
from collections import ChainMap
from collections.abc import Mapping
from types import FrameType
from typing import Any

from maze_generator.messages import language, say
from maze_generator.processing.editors.reference import Entry, entries

_LOADS = ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FAST", "LOAD_DEREF")
_CALLS = ("PRECALL", "CALL", "EXTENDED_ARG")
_NOTHING = object()


def show_help(thing: object, names: Mapping[str, Any], caller: FrameType) -> None:
    """`names` are the sketch's built-in names, and `caller` is the frame that calls help()."""
    found = _candidates(thing, names, caller)
    if len(found) == 1:
        print(describe(found[0]))
    elif found:
        print(say("help-needs-a-name"))
    else:
        builtins.help(thing)


def describe(entry: Entry) -> str:
    """A name's help: its signatures, without the parameters' types, then a line and a link."""
    entry = entries()[entry.twin or entry.name]
    made_by = entries().get(f"{entry.name}.__init__", entry)
    lines = [f"{entry.name}: {entry.type}"] if entry.type not in ("", "Any") else []
    lines += (entry.name + _plain(form) for form in made_by.forms)
    lines = list(dict.fromkeys(lines)) or [entry.name]
    remarks = entry.notes.get(language()) or say("help-has-none"), entry.link
    return "\n".join([*lines, *(f"    {remark}" for remark in remarks if remark)])


def _plain(form: str) -> str:
    parameters, arrow, result = form.removesuffix(" -> _Block").partition(" -> ")
    untyped = re.sub(r": (?:\[(?:\[.*?\]|[^][])*\]|[^,)=])+", "", parameters)
    return re.sub(r" ?= ", "=", untyped) + arrow + result.replace("[_Item]", "")


def _candidates(thing: object, names: Mapping[str, Any], caller: FrameType) -> list[Entry]:
    """The entries that `help(thing)` may mean.

    The value is not enough: `mouseX` is just 0, and with no window several functions are the same
    placeholder. So the name written in the call is tried first.
    """
    known = entries()
    scope = ChainMap(dict(caller.f_locals), caller.f_globals)
    match _written(caller):
        case [name] if name in known and (name not in scope or _is_hook(name, thing)):
            return [known[name]]
        case [owner, member]:
            value = scope.get(owner, names.get(owner))
            classes = (value if isinstance(value, type) else type(value)).__mro__
            owners = [] if owner in scope else [owner]
            owners += (each.__name__ for each in classes if names.get(each.__name__) is each)
            if found := [known[key] for each in owners if (key := f"{each}.{member}") in known]:
                return found[:1]
    if isinstance(thing, str):
        return [known[name]] if (name := thing.removesuffix("()")) in known else []
    if not callable(thing) or thing is print:
        return []
    same = [entry for name, entry in known.items() if names.get(name, _NOTHING) is thing]
    return [entry for entry in same if entry.notes]


def _is_hook(name: str, thing: object) -> bool:
    """Whether this is the variable `keyPressed` or `mousePressed`, beside a hook of that name."""
    return name in ("keyPressed", "mousePressed") and isinstance(thing, int)


def _written(caller: FrameType) -> list[str]:
    """Read the caller's bytecode: the argument of help(), if it is `name` or `name.member`."""
    steps = [step for step in dis.get_instructions(caller.f_code) if step.offset <= caller.f_lasti]
    if not steps or steps[-1].opname not in _CALLS:
        return []
    *_, before, last = (step for step in steps if step.opname not in _CALLS)
    if last.opname in _LOADS:
        return [last.argval]
    if last.opname == "LOAD_ATTR" and before.opname in _LOADS:
        return [before.argval, last.argval]
    return []


class Debugger(pdb.Pdb):
    """pdb, with `help(rect)`. Plain pdb would take that for its own `help` command."""

    def do_help(self, arg: str) -> bool | None:
        if arg.startswith("("):
            self.default(f"help{arg}")
        elif arg in entries() and not hasattr(self, f"do_{arg}"):
            self.message(describe(entries()[arg]))
        else:
            return super().do_help(arg)
        return None

    do_help.__doc__ = pdb.Pdb.do_help.__doc__
