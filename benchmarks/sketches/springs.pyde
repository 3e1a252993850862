# PVector arithmetic, with operators and with methods.
places = [PVector(random(600), random(400)) for n in range(80)]

def setup():
    size(600, 400)

def draw():
    background(51)
    for place in places:
        pull = PVector()
        for other in places:
            gap = other - place
            pull += gap * ((gap.mag() - 150) * 0.0001)
        place.add(pull.limit(3))
        circle(place.x, place.y, 8)
