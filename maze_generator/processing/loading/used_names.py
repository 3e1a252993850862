"""Which of Processing's names a sketch uses."""

import dis
from collections.abc import Iterable, Iterator, Sequence, Set
from types import CodeType

_HAVE_THEM_AS_ATTRIBUTES = {"p5", "processing", "py5", "this", "g", "get_current_sketch"}


def uses(files: Sequence[CodeType], wanted: Set[str]) -> set[str]:
    """Those of the `wanted` names that the code reads, other than as its local variables."""
    mentioned = {name for code in files for block in _blocks(code) for name in block.co_names}
    if "py5" in mentioned or _read(files, _HAVE_THEM_AS_ATTRIBUTES):
        return mentioned & wanted
    return _read(files, wanted)


def readings(file: CodeType, wanted: Set[str]) -> Iterator[tuple[str, int]]:
    """Each use of one of the `wanted` names as a global, with its line number."""
    for block in _blocks(file):
        if not wanted.isdisjoint(block.co_names):
            for step in dis.get_instructions(block):
                if step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and step.argval in wanted:
                    yield step.argval, (step.positions and step.positions.lineno) or 1


def imports_in_functions(files: Iterable[CodeType]) -> bool:
    inner = (block for code in files for block in _blocks(code) if block is not code)
    return any(
        step.opname == "IMPORT_NAME" for each in inner for step in dis.get_instructions(each)
    )


def _blocks(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _blocks(constant)


def _read(files: Sequence[CodeType], wanted: Set[str]) -> set[str]:
    return {name for code in files for name, _ in readings(code, wanted)}
