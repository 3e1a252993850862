# Images go straight to Java, between calls that are buffered.
sprite = createImage(8, 8, RGB)

def setup():
    size(610, 410)

def draw():
    background(51)
    for i in range(1000):
        pushMatrix()
        translate((i * 37 + frameCount) % 600, i * 91 % 400)
        image(sprite, 0, 0)
        popMatrix()
