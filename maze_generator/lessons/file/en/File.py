"""A queue: the first element to come is the first to leave (part 1 of the worksheet)."""


class File:
    def __init__(self):
        """Makes an empty queue."""
        # BEGIN SOLUTION
        self.elements = []
        # END SOLUTION

    def enfiler(self, element):
        """Enqueue: adds element at the back of the queue."""
        # BEGIN SOLUTION
        self.elements.append(element)
        # END SOLUTION

    def defiler(self):
        """Dequeue: removes the front element, and returns it. The queue must not be empty."""
        # BEGIN SOLUTION
        return self.elements.pop(0)
        # END SOLUTION

    def est_vide(self):
        """Returns True if the queue holds nothing, and False otherwise."""
        # BEGIN SOLUTION
        return self.elements == []
        # END SOLUTION
