# Nearly all the time is OpenGL's.
def setup():
    size(610, 410, P3D)

def draw():
    background(51)
    for i in range(300):
        pushMatrix()
        translate(i % 20 * 30, i / 20 * 25)
        box(5)
        popMatrix()
