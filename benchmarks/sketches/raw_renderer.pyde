# Once a sketch has used `g`, nothing is buffered.
def setup():
    size(610, 410)
    g.noStroke()

def draw():
    background(255)
    for n in range(2000):
        fill(color(random(255), 0, 0))
        rect(random(width), random(height), 4, 4)
