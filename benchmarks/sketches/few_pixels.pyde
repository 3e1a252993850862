# A large canvas is loaded, for the sake of a few pixels.
def setup():
    size(1000, 700)

def draw():
    loadPixels()
    for i in range(100):
        pixels[(frameCount * 100 + i) * 37 % len(pixels)] = color(255, 0, 0)
    updatePixels()
