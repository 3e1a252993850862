"""As in a baccalauréat paper: cells that know their walls by name, but not their place."""

import random


class Cellule:
    def __init__(self):
        self.murs = {"N": True, "E": True, "S": True, "O": True}
        self.visitee = False


class Labyrinthe:
    def __init__(self, hauteur, largeur):
        self.hauteur, self.largeur = hauteur, largeur
        self.grille = [[Cellule() for _ in range(largeur)] for _ in range(hauteur)]

    def creuser(self, ligne, colonne):
        self.grille[ligne][colonne].visitee = True
        choix = [("N", "S", -1, 0), ("S", "N", 1, 0), ("E", "O", 0, 1), ("O", "E", 0, -1)]
        random.shuffle(choix)
        for mur, en_face, bas, droite in choix:
            a, b = ligne + bas, colonne + droite
            if 0 <= a < self.hauteur and 0 <= b < self.largeur and not self.grille[a][b].visitee:
                self.grille[ligne][colonne].murs[mur] = False
                self.grille[a][b].murs[en_face] = False
                self.creuser(a, b)


laby = Labyrinthe(6, 9)
laby.creuser(0, 0)
print(sum(not mur for ligne in laby.grille for case in ligne for mur in case.murs.values()) // 2)
