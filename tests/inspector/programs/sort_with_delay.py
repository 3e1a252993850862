"""An insertion sort that draws and waits, all in setup()."""

valeurs = [5, 2, 8, 1, 9, 3]


def montrer():
    background(255)
    fill(200, 0, 0)
    for rang, valeur in enumerate(valeurs):
        rect(50 * rang, 200, 48, -20 * valeur)
    delay(200)


def setup():
    size(300, 200)
    for i in range(1, len(valeurs)):
        j = i
        while j > 0 and valeurs[j - 1] > valeurs[j]:
            valeurs[j - 1], valeurs[j] = valeurs[j], valeurs[j - 1]
            j -= 1
            montrer()
    print(valeurs)
