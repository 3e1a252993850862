"""Une pile : le dernier élément posé est le premier repris (partie 1 de fiche.txt)."""


class Pile:
    def __init__(self):
        """Crée une pile vide."""
        # BEGIN SOLUTION
        self.elements = []
        # END SOLUTION

    def empiler(self, element):
        """Pose element au sommet de la pile."""
        # BEGIN SOLUTION
        self.elements.append(element)
        # END SOLUTION

    def depiler(self):
        """Retire l'élément du sommet, et le renvoie."""
        # BEGIN SOLUTION
        return self.elements.pop()
        # END SOLUTION

    def est_vide(self):
        """Renvoie True si la pile ne contient rien, False sinon."""
        # BEGIN SOLUTION
        return self.elements == []
        # END SOLUTION
