# Lines of vertices, with noise().
def setup():
    size(610, 410)
    stroke(255)
    noFill()

def draw():
    background(0)
    for row in range(30):
        beginShape()
        for x in range(0, width, 3):
            vertex(x, 40 + row * 12 - 40 * noise(x * 0.01, row, frameCount * 0.01))
        endShape()
