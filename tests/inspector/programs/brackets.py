"""Matching brackets, with a stack of linked cells. There is no grid."""


class Maillon:
    def __init__(self, valeur, suivant):
        self.valeur, self.suivant = valeur, suivant


class Pile:
    def __init__(self):
        self.tete = None

    def empiler(self, valeur):
        self.tete = Maillon(valeur, self.tete)

    def depiler(self):
        valeur, self.tete = self.tete.valeur, self.tete.suivant
        return valeur


def est_correcte(texte):
    p = Pile()
    for signe in texte:
        if signe in "([{":
            p.empiler(signe)
        elif p.tete is None or p.depiler() + signe not in ("()", "[]", "{}"):
            return False
    return p.tete is None


print(est_correcte("([{}()]{[]})"), est_correcte("([)]"))
