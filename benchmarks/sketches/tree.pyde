# Recursion, with a matrix pushed at each branch.
def branch(length):
    line(0, 0, 0, -length)
    if length > 4:
        for side in (-1, 1):
            pushMatrix()
            translate(0, -length)
            rotate(side * (0.4 + 0.1 * sin(frameCount * 0.05)))
            branch(length * 0.72)
            popMatrix()

def setup():
    size(610, 410)

def draw():
    background(255)
    translate(width / 2, height)
    branch(100.0)
