# An image's pixels, taken apart and put together again.
photo = createImage(320, 240, RGB)
result = createImage(320, 240, RGB)

def setup():
    size(320, 240)
    for i in range(len(photo.pixels)):
        photo.pixels[i] = color(i % 256, i / 320, i % 320)

def draw():
    for i in range(photo.width * photo.height):
        c = photo.pixels[i]
        light = (red(c) + green(c) + blue(c)) / 3
        result.pixels[i] = color(light + 40, light + 20, light - frameCount % 50)
    result.updatePixels()
    image(result, 0, 0)
