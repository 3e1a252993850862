# An image's get(), with a shape for each sample.
photo = createImage(600, 400, RGB)

def setup():
    size(600, 400)
    noStroke()
    for i in range(0, len(photo.pixels), 2):
        photo.pixels[i] = color(i % 251, i % 600, 90)

def draw():
    background(255)
    for y in range(0, height, 8):
        for x in range(0, width, 8):
            c = photo.get((x + 2 * frameCount) % width, y)
            fill(c)
            rect(x, y, brightness(c) / 32, 6)
