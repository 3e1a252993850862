# An image's pixels say where to draw another: they go back to Java at every tile.
level = createImage(40, 27, RGB)
tile = createImage(15, 15, RGB)

def setup():
    size(600, 405)

def draw():
    background(51)
    for i in range(len(level.pixels)):
        if level.pixels[i] != frameCount:
            image(tile, i % level.width * 15, i / level.width * 15)
