# Nearly all the time is the screen's.
def setup():
    size(610, 410)

def draw():
    background(51)
    circle(frameCount % 600, 200, 30)
