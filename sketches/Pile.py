"""A stack: the last thing put on it is the first taken off. It draws nothing."""

from typing import Any


class Pile:
    def __init__(self) -> None:
        self.elements: list[Any] = []  # the top of the stack is the end of the list

    def empiler(self, element: Any) -> None:
        """Put `element` on top."""
        self.elements.append(element)

    def depiler(self) -> Any:
        """Take the top element off, and return it."""
        if self.est_vide():
            raise IndexError("la pile est vide (the stack is empty): nothing to take off")
        return self.elements.pop()

    def sommet(self) -> Any:
        """The top element, which stays where it is."""
        if self.est_vide():
            raise IndexError("la pile est vide (the stack is empty): it has no top")
        return self.elements[-1]

    def taille(self) -> int:
        """How many elements there are."""
        return len(self.elements)

    def est_vide(self) -> bool:
        """Whether there is no element."""
        return self.taille() == 0

    vide = est_vide
    __len__ = taille

    def __repr__(self) -> str:
        return f"Pile({self.elements} <- sommet)"
