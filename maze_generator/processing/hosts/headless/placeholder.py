"""The value that a sketch gets where only a real renderer could compute one."""

from collections.abc import Iterator
from typing import Self


class Placeholder(int):
    """Stands for an image, a font, a pixel or a text's width. Any operation on it succeeds."""

    def __call__(self, *arguments: object, **named: object) -> Self:
        return self

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __exit__(self, *error: object) -> None:
        pass

    __enter__ = __getitem__ = __setitem__ = __len__ = __call__


PLACEHOLDER = Placeholder(1)
