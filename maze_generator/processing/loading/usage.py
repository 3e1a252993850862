"""Which of Processing's names a sketch uses."""

import dis
from collections.abc import Iterable, Iterator, Set
from types import CodeType

_HAVE_THEM_AS_ATTRIBUTES = {"py5", "this", "g", "get_current_sketch"}


def uses(files: Iterable[CodeType], wanted: Set[str]) -> set[str]:
    """Those of the `wanted` names that the code reads, other than as its local variables."""
    blocks = [block for code in files for block in _blocks(code)]
    mentioned = {name for block in blocks for name in block.co_names}
    if "py5" in mentioned or _read(blocks, _HAVE_THEM_AS_ATTRIBUTES):
        return mentioned & wanted
    return _read(blocks, wanted)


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


def _read(blocks: list[CodeType], wanted: Set[str]) -> set[str]:
    return {
        step.argval
        for block in blocks
        if not wanted.isdisjoint(block.co_names)
        for step in dis.get_instructions(block)
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and step.argval in wanted
    }
