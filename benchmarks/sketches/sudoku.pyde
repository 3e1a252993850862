# Centred letters and lines that stay, under a cursor that moves.
def setup():
    size(600, 400)
    textAlign(CENTER, CENTER)
    textSize(14)

def draw():
    background(255)
    for row in range(20):
        for col in range(30):
            noFill()
            rect(col * 20, row * 20, 20, 20)
            fill(0, 0, 120)
            text((row * 3 + col) % 9 + 1, col * 20 + 10, row * 20 + 10)
    fill(255, 200, 0, 120)
    circle(frameCount % 600, 200, 18)
