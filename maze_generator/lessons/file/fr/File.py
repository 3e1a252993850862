"""Une file : le premier élément arrivé est le premier à partir (partie 1 de la fiche)."""


class File:
    def __init__(self):
        """Crée une file vide."""
        # BEGIN SOLUTION
        self.elements = []
        # END SOLUTION

    def enfiler(self, element):
        """Ajoute element en queue de file."""
        # BEGIN SOLUTION
        self.elements.append(element)
        # END SOLUTION

    def defiler(self):
        """Retire l'élément de tête, et le renvoie. La file ne doit pas être vide."""
        # BEGIN SOLUTION
        return self.elements.pop(0)
        # END SOLUTION

    def est_vide(self):
        """Renvoie True si la file ne contient rien, False sinon."""
        # BEGIN SOLUTION
        return self.elements == []
        # END SOLUTION
