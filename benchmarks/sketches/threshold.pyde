# brightness() of an image in which, as in a photograph, few pixels are alike.
photo = createImage(240, 180, RGB)

def setup():
    size(240, 180)
    for i in range(len(photo.pixels)):
        photo.pixels[i] = color(random(255), random(255), random(255))

def draw():
    loadPixels()
    for i in range(len(pixels)):
        pixels[i] = color(255) if brightness(photo.pixels[i]) > 100 + frameCount % 100 else color(0)
    updatePixels()
