"""The mouse, the keyboard and fingers, in a page."""

import ast
import re

import pages
import pytest
from harness import SKETCHES, eventually
from pages import lines
from playwright.sync_api import expect

from maze_generator.processing.hosts.browser.worker.keys_read import keys_read

ARROWS = "ArrowLeft ArrowUp ArrowDown ArrowRight"
LISTENER = """
def setup():
    size(200, 100)
    print("ready")
def draw(): pass
def mousePressed(): print("pressed", mouseX, mouseY, mouseButton == RIGHT, pmouseX)
def mouseDragged(): print("dragged", mouseX, pmouseX)
def mouseClicked(event): print("clicked", event.getX(), event.isShiftDown())
def mouseWheel(event): print("wheel", event.getCount())
def keyPressed(): print("key", "coded" if key == CODED else repr(key), keyCode)
def keyReleased(): print("up", keyCode, bool(keyPressed))
"""
GAME = """
x = 0
def setup():
    size(400, 300)
    print("ready")
def draw():
    global x
    if keyPressed and (keyCode == UP or key in "zqsd"):
        x += 1
        if x in (1, 10): print("moved", x)
"""


def on(page, x, y):
    """Where a point of the listener's canvas lies in the page."""
    box = page.locator("#sketch").bounding_box()
    return (box[axis] + (at + 0.5) * box["width"] / 200 for axis, at in (("x", x), ("y", y)))


def started(shared, sketch=LISTENER, **options):
    page = shared.start(sketch, **options)
    lines(page, 1)
    expect(page.locator("#stage")).to_have_attribute("data-keys", "")
    return page


def test_the_mouse_reaches_the_sketch(shared):
    page = started(shared)
    page.mouse.click(*on(page, 30, 40), button="right")
    page.mouse.down()
    page.mouse.move(*on(page, 250, 40))
    page.mouse.up()
    page.mouse.move(*on(page, 5, 5))
    page.mouse.wheel(0, -100)
    assert lines(page, 6)[1:] == [
        "pressed 30 40 True 30",
        "clicked 30 False",
        "pressed 30 40 False 30",
        "dragged 250 30",
        "wheel -1",
    ]


def test_keys_have_javas_codes(shared):
    page = started(shared)
    for key in ("a", "ArrowUp", "Enter", "Space", "'"):
        page.keyboard.press(key)
    found = lines(page, 11)
    assert found[1::2] == [
        "key 'a' 65",
        "key coded 38",
        "key '\\n' 10",
        "key ' ' 32",
        'key "\'" 222',
    ]
    assert found[2] == "up 65 False"


def test_the_top_row_of_a_french_keyboard_has_the_codes_of_its_digits(shared):
    page = started(shared)
    keyboard = page.context.new_cdp_session(page)
    for sign, place in (("&", "Digit1"), ("'", "Digit4"), ("(", "Digit5"), ("!", "Slash")):
        for kind in ("keyDown", "keyUp"):
            keyboard.send("Input.dispatchKeyEvent", {"type": kind, "key": sign, "code": place})
    assert [line.split()[-1] for line in lines(page, 9)[1::2]] == ["49", "52", "53", "517"]


@pytest.mark.parametrize("clicks", [["h1"], ["text=Licences", "#licences button"]])
def test_a_held_key_acts_at_each_frame_wherever_the_user_has_clicked(shared, clicks):
    page = started(shared, GAME)
    for place in clicks:
        page.click(place)
    page.keyboard.down("ArrowUp")
    assert lines(page, 3)[-1] == "moved 10"
    page.keyboard.up("ArrowUp")


def test_a_shortcut_is_not_one_of_the_controls(shared):
    page = shared.start("print('start')\ndef draw():\n    if frameCount % 9 == 0: print('frame')")
    expect(page.locator("#output")).to_contain_text("frame")
    page.keyboard.press("Control+i")
    page.keyboard.press("r")
    expect(page.locator("#output")).to_have_text(re.compile("start.*start.*frame", re.S))
    expect(page.locator("#panel")).to_be_hidden()


def test_a_finger_is_the_mouse_and_leaves_no_trail_from_the_last_touch(phone):
    page = started(phone)
    page.touchscreen.tap(*on(page, 20, 20))
    page.touchscreen.tap(*on(page, 150, 60))
    assert lines(page, 5)[3:] == ["pressed 150 60 False 150", "clicked 150 False"]


def test_a_finger_can_be_the_right_button_as_astars_goal_needs(phone):
    page = started(phone)
    page.tap("#right-button")
    page.touchscreen.tap(*on(page, 20, 20))
    assert lines(page, 3)[1] == "pressed 20 20 True 20"
    assert keys_read(ast.parse((SKETCHES / "astar.py").read_bytes())).has_right_button


def test_a_letter_that_a_phone_types_is_seen_by_one_frame(phone):
    page = started(phone, GAME)
    page.fill("#letters", "z")
    assert lines(page, 2)[-1] == "moved 1"
    for _ in range(8):
        page.fill("#letters", "q")
        page.wait_for_timeout(100)
    assert "moved 10" not in page.text_content("#output")


def test_the_keys_that_a_sketch_reads_can_be_held_and_stay_in_view_beside_the_panel(phone):
    page = started(phone, GAME, inspect=True)
    expect(page.locator("#panel")).to_be_visible()
    assert page.locator("#keys button").all_text_contents() == ["↑", "z", "q", "s", "d"]
    assert pages.is_in_view(page, "#pad") and page.text_content("#status") == ""
    page.dispatch_event("[data-key=d]", "pointerdown")
    assert lines(page, 3)[-1] == "moved 10"
    page.dispatch_event("[data-key=d]", "pointerup")


def test_a_held_button_repeats_as_a_key_does(phone):
    page = started(phone)
    page.dispatch_event("[data-key=ArrowLeft]", "pointerdown")
    eventually(lambda: page.text_content("#output").count("key coded 37") > 3, "repeats")
    page.dispatch_event("[data-key=ArrowLeft]", "pointerup")
    expect(page.locator("#output")).to_contain_text("up 37 False")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("key == 'z' or key == 'Z' or 'Q' == key", "z Q"),
        ("str(key).lower() in ('a', 'b')", "a b"),
        ("MOVES = {'z': 1, UP: 2}\nMOVES.get(key)", "ArrowUp z"),
        ("keys['w'] or 'x' in touches", "w x"),
        ("keyCode == 65 or keyIsDown(LEFT_ARROW) or key_code == ord('B')", "ArrowLeft a B"),
        ("match key:\n case 'a' | '\\n': pass", "a Enter"),
        ("textAlign(LEFT); mouseButton == RIGHT; name == 'z'; grid[65]", ""),
        ((SKETCHES / "maze_game.py").read_text("utf-8"), f"{ARROWS} _ h g u r"),
    ],
    ids=lambda text: text[:20],
)
def test_the_keys_that_a_sketch_reads_are_found_in_its_code(code, expected):
    names = keys_read(ast.parse(code)).names
    assert [name.replace(" ", "_") for name in names] == expected.split()
