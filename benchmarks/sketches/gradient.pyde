# lerpColor() in HSB, for each of many small squares.
def setup():
    size(600, 400)
    colorMode(HSB, 360, 100, 100)
    noStroke()

def draw():
    left, right = color(frameCount % 360, 90, 90), color(200, 40, 100)
    for y in range(0, height, 10):
        for x in range(0, width, 10):
            fill(lerpColor(left, right, (x + y) / 1000.0))
            square(x, y, 10)
