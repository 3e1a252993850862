"""What a sketch gets where only a real renderer has the answer."""

from collections.abc import Iterator
from typing import Self


class Placeholder(int):
    """Stands for an image, a font, a pixel or a width. It puts up with any use."""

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
