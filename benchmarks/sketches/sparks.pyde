# Random strokes, over a fading picture.
def setup():
    size(610, 410)

def draw():
    noStroke()
    fill(0, 20)
    rect(0, 0, width, height)
    for n in range(3000):
        x, y = random(width), random(height)
        stroke(random(200, 255), random(255), 0)
        line(x, y, x + random(-5, 5), y + random(-5, 5))
