# Grains that fall, by get() and set() on the canvas.
def setup():
    size(160, 120)
    background(0)

def draw():
    set(frameCount * 7 % width, 0, color(250, 200, 90))
    for y in range(height - 2, -1, -1):
        for x in range(width):
            grain = get(x, y)
            if brightness(grain) > 0 and brightness(get(x, y + 1)) == 0:
                set(x, y + 1, grain)
                set(x, y, color(0))
