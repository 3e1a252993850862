"""Prints each answer that is not p5.js's, then how many were. The window and the page run it."""

from p5 import *  # noqa: F403

# ruff: noqa: F405
WHITE, BLACK, RED = [255, 255, 255], [0, 0, 0], [255, 0, 0]
right = 0


def expect(found, wanted):
    global right
    if found == wanted:
        right += 1
    else:
        print("wrong after", right, found, wanted)


def at(*points):
    return [list(get(x, y))[:3] for x, y in points]


def darkest():
    return min(get(x, y)[0] for x in range(0, 60, 2) for y in range(0, 60, 2))


def colours():
    for given, levels in [
        (["LightBlue"], [173, 216, 230, 255]),
        (["rgba(0, 255, 0, 0.25)"], [0, 255, 0, 64]),
        (["hsl(160, 100%, 50%)"], [0, 255, 170, 255]),
        (["#f008"], [255, 0, 0, 136]),
        ([127.6], [128, 128, 128, 255]),
        ([300], [255, 255, 255, 255]),
        ([-1], [0, 0, 0, 255]),
        ([[1, 2, 3]], [1, 2, 3, 255]),
    ]:
        expect(list(color(*given).levels), levels)
    grey_green = color(50, 100, 100)
    expect([round(part(grey_green)) for part in (hue, saturation, brightness)], [180, 33, 39])
    expect(list(lerpColor(color(0), color("red"), 0.5).levels), [128, 0, 0, 255])
    colorMode(HSB)
    expect(list(color(120, 50, 50, 0.5).levels), [64, 128, 64, 128])
    expect(list(color(50).levels), [128, 128, 128, 255])


def a_translucent_background():
    background(0)
    translate(30, 30)
    background(255, 0, 0, 51)
    expect(at((1, 1)), [[51, 0, 0]])


def text_is_black_until_a_fill_is_chosen():
    textSize(60)
    text("H", 5, 55)
    expect(darkest(), 0)
    rect(0, 0, 60)
    expect(at((30, 30)), [WHITE])
    background(255)
    fill(255)
    text("H", 5, 55)
    expect(darkest(), 255)
    expect(textLeading(), 75)


def a_word_is_not_cut_to_fit_its_box():
    textSize(40)
    text("HH", 2, 2, 30, 50)
    expect(min(get(x, 15)[0] for x in range(40, 60)), 0)


def no_weight_is_no_line():
    strokeWeight(0)
    line(0, 10, 60, 50)
    expect(darkest(), 255)


def shorter_forms():
    fill("red")
    ellipse(15, 15, 20)
    rectMode("center")
    square(45, 45, 24, 12)
    expect(at((15, 21), (15, 28), (45, 45), (33, 33)), [RED, WHITE, RED, WHITE])


def an_arc_goes_clockwise_by_true_angles():
    noStroke()
    fill(0)
    angleMode(DEGREES)
    arc(30, 30, 60, 20, 270, 45)
    expect(at((35, 24), (38, 35), (32, 37), (20, 30)), [BLACK, BLACK, WHITE, WHITE])


def degrees_turn_shapes_and_vectors():
    angleMode(DEGREES)
    fill(0)
    rotate(45)
    circle(42, 0, 8)
    expect(at((30, 30)), [BLACK])
    turned = createVector(1, 0).copy().rotate(90)
    answers = sin(30) * 10, atan2(1, -1), turned.heading(), turned.angleBetween(createVector(1, 0))
    expect([round(each) for each in answers], [5, 135, 90, -90])


def vectors_and_words_are_arguments():
    place = createVector(10, 20)
    expect(list(place.copy().mult(createVector(2, 3)).div(2))[:2], [10, 30])
    translate(place)
    strokeWeight(6)
    point(place)
    expect(at((20, 40)), [BLACK])
    strokeCap("butt")
    line(30, 30, 40, 30)
    expect(at((45, 50), (51, 50)), [BLACK, WHITE])
    noFill()
    beginShape()
    for corner in ((0, -15), (30, -15), (30, 5)):
        vertex(*corner)
    endShape("close")
    expect(at((25, 15)), [BLACK])


def a_matrix_by_columns():
    fill(0)
    applyMatrix(1, 0, 0, 1, 40, 10)
    rect(0, 0, 9, 9)
    expect(at((44, 14)), [BLACK])


def images():
    picture = createImage(20, 20)
    picture.loadPixels()
    for x in range(20):
        for y in range(20):
            picture.set(x, y, color("red" if x < 10 else "black"))
    picture.updatePixels()
    background(picture)
    expect(at((5, 55), (55, 55)), [RED, BLACK])
    image(picture, 0, 0, 20, 20, 12, 0, 6, 6)
    expect(at((3, 3), (17, 17)), [BLACK, BLACK])
    expect(get(0, 0, 7, 5).width, 7)


def arithmetic():
    expect([map(20, 0, 10, 0, 5, True), fract(1.25), hex(255)], [5, 0.25, "0xff"])
    expect([nf(3, 2), nf(1.5, 2, 2), random([7])], ["03", "01.50", 7])
    expect(2 <= random(5, 2) < 5, True)


def setup():
    createCanvas(60, 60)


def draw():
    for scene in (
        colours,
        a_translucent_background,
        text_is_black_until_a_fill_is_chosen,
        a_word_is_not_cut_to_fit_its_box,
        no_weight_is_no_line,
        shorter_forms,
        an_arc_goes_clockwise_by_true_angles,
        degrees_turn_shapes_and_vectors,
        vectors_and_words_are_arguments,
        a_matrix_by_columns,
        images,
        arithmetic,
    ):
        background(255)
        angleMode(RADIANS)
        push()
        scene()
        pop()
    print(right, "right")
    stop()


run()
