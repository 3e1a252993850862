# Shapes on a second canvas, in colours read from an image: each call goes straight to Java.
photo = createImage(60, 40, RGB)

def setup():
    global layer
    size(600, 400)
    layer = createGraphics(600, 400)

def draw():
    layer.beginDraw()
    for i in range(2400):
        layer.fill(photo.pixels[i] + frameCount % 256)
        layer.rect(i % photo.width * 10, i / photo.width * 10, 10, 10)
    layer.endDraw()
    image(layer, 0, 0)
