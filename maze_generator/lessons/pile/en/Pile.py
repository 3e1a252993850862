"""A stack: the last element put on is the first taken off (part 1 of the worksheet)."""


class Pile:
    def __init__(self):
        """Makes an empty stack."""
        # BEGIN SOLUTION
        self.elements = []
        # END SOLUTION

    def empiler(self, element):
        """Push: puts element on top of the stack."""
        # BEGIN SOLUTION
        self.elements.append(element)
        # END SOLUTION

    def depiler(self):
        """Pop: removes the top element, and returns it."""
        # BEGIN SOLUTION
        return self.elements.pop()
        # END SOLUTION

    def est_vide(self):
        """Returns True if the stack holds nothing, and False otherwise."""
        # BEGIN SOLUTION
        return self.elements == []
        # END SOLUTION
