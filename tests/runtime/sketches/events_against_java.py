"""Send seeded events, and compare the engine's live variables with Processing's at every hook."""

import sys
from random import Random

applet = sys.modules["py5"].get_current_sketch()._instance
rng = Random(2)
looks = 0


def look():
    global looks
    looks += 1
    for name in "mouseX mouseY pmouseX pmouseY mouseButton keyCode frameCount".split():
        if eval(name) != getattr(applet, name):
            print("differs:", name, eval(name), getattr(applet, name))
    ours = key if key == CODED else ord(key), is_key_pressed, is_mouse_pressed
    if ours != (ord(applet.key), applet.isKeyPressed(), applet.isMousePressed()):
        print("differs:", ours)


mouse_moved = mouse_dragged = mouse_pressed = mouse_released = mouse_clicked = look
key_pressed = key_released = key_typed = mouse_wheel = mouse_entered = look


def setup():
    frameRate(10000)


def draw():
    look()
    applet.focused = True
    for _ in range(rng.randrange(4)):
        if rng.random() < 0.6:
            place = rng.randrange(99), rng.randrange(99)
            applet.fakeMouseEvent(rng.randint(1, 8), 0, *place, rng.choice([0, LEFT, RIGHT]), 1)
        else:
            applet.fakeKeyEvent(rng.randint(1, 3), 0, rng.choice(["a", "b", "Up"]), False)
    if frameCount == 300:
        print("looks", looks)
        exit()
