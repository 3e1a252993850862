"""Processing's API on real py5. Expected values come from its reference, or are worked by hand."""

import builtins
import json
import re
import shutil
import textwrap
from importlib.metadata import distribution

import pytest
from harness import ROOT, eventually, run, write
from PIL import Image
from pypdf import PdfReader

from maze_generator.processing.editors.reference import entries
from maze_generator.processing.loading.hooks import SPELLINGS
from maze_generator.processing.loading.python2.names import python2_names

# Statements, then an expression and the `repr` of its value. All share one sketch, for speed.
CASES = [
    ("", "width, height, type(width).__name__", "(60, 40, 'int')"),
    ("frameRate(50)", "frameRate > 0, frameCount, frame_count", "(True, 1, 1)"),
    ("", "color(255, 128, 0) == 0xFFFF8000, color(0), color(0) != 0xFF000000", "(True, -16777216, False)"),
    ("", "red('#FF8000'), alpha(0x80000000), hex(color(255, 128, 0)), hex(255, 2)", "(255.0, 128.0, 'FFFF8000', 'FF')"),
    ("", "hex('#204060'), hex('A'), binary('#000001', 2)", "('FF204060', '0041', '01')"),
    ("both = create_shape(GROUP); both.add_child(create_shape(RECT, 0, 0, 9, 9))", "both.get_child_count(), createShape(GROUP).getChildCount()", "(1, 0)"),
    ("", "lerpColor('#000000', '#0000FF', 0.2) == 0xFF000033, unhex('CAFEBABE') == 0xCAFEBABE", "(True, True)"),
    ("noStroke(); fill('#0000FF'); rect(0, 0, 9, 9)", "hex(get(4, 4))", "'FF0000FF'"),
    ("no_stroke(); fill(0xFF00FF00); rect(0, 0, 9, 9)", "hex(get(9 / 2.0, 4))", "'FF00FF00'"),
    ("set(1, 1, '#EEEE00')", "hex(get(1, 1)), set([1, 1]), isinstance({1}, set)", "('FFEEEE00', {1}, True)"),
    ("loadPixels(); pixels[0] = 0xFFDD00DD; updatePixels()", "get(0, 0) == pixels[0] == 0xFFDD00DD, len(pixels)", "(True, 2400)"),
    ("background(0); loadPixels(); pixels[:2] = [1, '#000002']; arrayCopy(pixels, 0, pixels, 2, 2)", "pixels[1:4], list(pixels)[0]", "([-16777214, 1, -16777214], 1)"),
    ("background(0); filter(INVERT)", "red(get(0, 0)), list(filter(None, [0, 2]))", "(255.0, [2])"),
    ("", "map(5, 0, 10, 0, 100), list(map(abs, [-1])), map(1, 0, 0, 0, 1)", "(50.0, [1], inf)"),
    ("", "sqrt(-1), log(0), constrain(8.3, 5, 10), floor(-0.5), dist(0, 0, 3, 4)", "(nan, -inf, 8.3, -1, 5.0)"),
    ("", "lerp(0, 10, amt=0.5), constrain(amt=7, low=0, high=4), sq(value=3)", "(5.0, 4, 9.0)"),
    ("randomSeed(42)", "round(random(100), 3), random(5, 1)", "(72.756, 5.0)"),
    ("", "nf(7, 3), nf(3.14159, 1, 2), nfc(1234567), nf([1, 2], 2), binary(5, 4)", "('007', '3.14', '1,234,567', ['01', '02'], '0101')"),
    ("", "split('a,b', ','), splitTokens(' a  b'), match('x12', r'(\\d+)'), trim(' a ')", "(['a', 'b'], ['a', 'b'], ['12', '12'], 'a')"),
    ("", "subset([1, 2, 3], 1, 1), splice([1, 3], 2, 1), sort([2, 1]), expand([1], 2)", "([2], [1, 2, 3], [1, 2], [1, 0])"),
    ("with pushMatrix(): translate(5, 0); inside = screenX(0, 0)", "inside, screenX(0, 0)", "(5.0, 0.0)"),
    ("fill(1)\nwith pushStyle(): fill(2)\nnoStroke(); rect(0, 0, 9, 9)", "red(get(4, 4))", "1.0"),
    ("background(255); noFill(); stroke(0)\nwith beginClosedShape(): vertex(0, 5); vertex(20, 30); vertex(40, 5)", "red(get(20, 5))", "0.0"),
    ("v = PVector(1, 2); w = PVector.add(v, v); v.add(1, 1)", "v, w, v * 2 - w, PVector(3, 4).mag()", "([ 2.0, 3.0, 0.0 ], [ 2.0, 4.0, 0.0 ], [ 2.0, 2.0, 0.0 ], 5.0)"),
    ("v = PVector(3, 4); v /= 2; v.limit(1)", "v, PVector().normalize()", "([ 0.6, 0.8, 0.0 ], [ 0.0, 0.0, 0.0 ])"),
    ("pg = createGraphics(9, 9)\nwith pg.beginDraw(): pg.background('#FF0000')\nimage(pg, 0, 0)", "red(get(4, 4)), pg.width, isinstance(pg, PImage)", "(255.0, 9, True)"),
    ("a = createImage(2, 1, RGB); a.loadPixels(); a.pixels[1] = 0xFF112233; a.updatePixels()", "hex(a.get(1, 0)), a.get(0, 0, 1, 1).width", "('FF112233', 1)"),
    ("", "early.width, hex(early.pixels[0]), early_red", "(3, 'FF010203', 9.0)"),
    ("a = load_image('dot.png'); a.load_pixels(); image(a, 0, 0); early.load_pixels()", "type(a).__name__, blue(get(0, 0))", "('Py5Image', 3.0)"),
    ("s = createShape(); s.beginShape(); s.vertex(1, 2); s.endShape(); s.setFill('#FF0000')", "s.getVertex(0), s.getVertexCount()", "([ 1.0, 2.0, 0.0 ], 1)"),
    ("textFont(createFont('Monospaced', 20)); text('é', 0, 0); text(1, 0, 0); text([1.5], 0, 0)", "textWidth('é') == textWidth('e') > 0, len(PFont.list()) > 0", "(True, True)"),
    ("t = loadTable('t.csv', 'header')", "[(r.getString('nom') + '!', r.getInt('n')) for r in t.rows()]", "[('Zoé!', 2)]"),
    ("t = Table(); t.addColumn('a'); t.addRow().setFloat('a', 1.5); saveTable(t, 'out.csv')", "loadStrings('out.csv')", "['a', '1.5']"),
    ("j = parseJSONObject('{\"a\": [1, \"é\"]}'); j.setInt('b', 2); saveJSONObject(j, 'j.json')", "loadJSONObject('j.json').getJSONArray('a').getString(1)", "'é'"),
    ("x = parseXML('<a><b n=\"1\">é</b></a>')", "[(b.getInt('n'), b.getContent()) for b in x.getChildren('b')]", "[(1, 'é')]"),
    ("saveBytes('b.dat', [0, 255]); saveStrings('s.txt', ['é'])", "loadBytes('b.dat'), loadStrings('s.txt')", "([0, -1], ['é'])"),
    ("", "open('t.csv', 'rb').readline()", "b'nom,n\\n'"),
    ("saveFrame('f-###.png')", "loadImage('f-001.png').width", "60"),
    ("background('Gold'); pg = create_graphics(2, 2); pg.begin_draw(); pg.background('teal'); pg.end_draw()", "hex(get(1, 1)), hex(pg.get_pixels(1, 1)), py5_tools.__name__", "('FFFFD700', 'FF008080', 'py5_tools')"),
    ("from java.util import ArrayList", "ArrayList([1, 2]).size()", "2"),
    ("from java.awt.event import KeyEvent", "KeyEvent.VK_A + 0", "65"),
    ("", "CODED, UP, ENTER, TAB, P3D, round(PI, 5)", "(65535, 38, '\\n', '\\t', 'processing.opengl.PGraphics3D', 3.14159)"),
    ("", "remap(1, 0, 2, 0, 10), Py5Vector(3, 4).mag == 5, is_key_pressed, mouse_x", "(5.0, True, False, 0)"),
    ("group = createShape(GROUP); group.addChild(createShape(RECT, 0, 0, 5, 5))", "group.getChildCount()", "1"),
    ("began = millis(); delay(150)", "millis() - began >= 150", "True"),
    ("background(255); noStroke(); fill(0)\nwith begin_shape(): vertex(0, 0); vertex(40, 0); vertex(0, 40)", "red(get(5, 5))", "0.0"),
    ("with push(): colorMode(HSB, 1); inside = color(0, 1, 1)", "hex(inside), hex(color(0, 1, 1))", "('FFFF0000', 'FF000101')"),
    ("a, b = createImage(9, 9, RGB), createImage(9, 9, RGB)\nfor i in range(81): a.pixels[i] = i\na.pixels, b.pixels = b.pixels, a.pixels", "b.pixels[80], hex(b.get(8, 8)), hex(a.pixels[80])", "(80, 'FF000050', 'FF000000')"),
    ("a = createImage(9, 9, RGB)\nfor i in range(81): a.set(i % a.width, i // 9, 0xFF102030)\na.resize(3, 2); image(a, 0, 0)", "a.width, len(a.pixels), hex(get(1, 1)), a.get(3, 0)", "(3, 6, 'FF102030', 0)"),
    ("a = createImage(9, 9, ARGB); a.pixels[:] = [0x80FFFFFF] * 81; a.load_np_pixels()", "int(a.np_pixels[8, 8, 0])", "128"),
    ("from PIL import Image; image(Image.new('RGB', (9, 9), (7, 8, 9)), 0, 0)", "hex(get(4, 4))", "'FF070809'"),
    ("import requests", "requests.codes.ok, displayWidth, display_height", "(200, 1280, 1024)"),
    # From here on, every call goes straight to Java.
    ("this.getSurface().setTitle('t'); this.surface.setResizable(False)", "this.width, g.width, this.createShape(GROUP).getChildCount()", "(60, 60, 0)"),
    ("colorMode(RGB, 255); g.colorMode(HSB, 1); c = color(0, 1, 1); g.colorMode(RGB, 255)", "hex(c)", "'FFFF0000'"),
    ("def text(): return 'own'\nwidth = 1", "text(), width", "('own', 1)"),
]  # fmt: skip
# ruff: noqa: E501

SKETCH = """
import json
early = loadImage('dot.png')
early_red = red(color(9, 0, 0))
results = {{}}
def setup():
    size(60, 40)
def draw():
    for case in cases:
        try:
            results[case.__name__] = repr(case())
        except Exception as error:
            results[case.__name__] = repr(error)
    from java.lang.reflect import Modifier
    methods = [m for m in PApplet._class.class_.getDeclaredMethods() if Modifier.isPublic(m.getModifiers())]
    results['core'] = [str(m.getName()) for m in methods]
    results['py5'] = dir(__import__('py5'))
    results['bound'] = list(__builtins__)
    saveStrings('results.json', [json.dumps(results)])
    exit()
{functions}
cases = [{names}]
"""


@pytest.fixture(scope="module", params=["s.py", "s.pyde"])
def results(request, tmp_path_factory, display):
    folder = tmp_path_factory.mktemp("api") / "mes dessins d'été"
    functions = "".join(
        f"def case_{i}():\n{textwrap.indent(f'{steps}{chr(10)}return {value}', '    ')}\n"
        for i, (steps, value, _) in enumerate(CASES)
    )
    names = ", ".join(f"case_{i}" for i in range(len(CASES)))
    source = SKETCH.format(functions=functions, names=names)
    sketch = write(folder, {request.param: source, "data/t.csv": "nom,n\nZoé,2\n"})
    Image.new("RGB", (3, 3), (1, 2, 3)).save(folder / "data" / "dot.png")
    done = run("py5", sketch, DISPLAY=display, LANG="xx_XX.UTF-8")  # a locale that is not installed
    assert done.returncode == 0, done.stderr
    return json.loads((folder / "results.json").read_bytes())


@pytest.mark.parametrize("number", range(len(CASES)), ids=[value for _, value, _ in CASES])
def test_the_api_gives_processings_answer_in_both_pythons(results, number):
    assert results[f"case_{number}"] == CASES[number][2]


def test_each_public_name_is_bound_or_on_the_documented_list(results):
    page = (ROOT / "docs" / "processing-py.md").read_text(encoding="utf-8")
    listed = set(re.findall(r"`(\w+)`", page.partition("## Names that are not bound")[2]))
    unbound = {*results["core"], *results["py5"]} - set(results["bound"]) - set(SPELLINGS)
    assert {name for name in unbound if name[0] != "_"} - {"pixels"} <= listed
    assert not listed & set(results["bound"]) - {"this"}


def test_editors_know_the_runtimes_names_and_no_others(results):
    known = {name for name in entries() if "." not in name}
    assert known - set(results["bound"]) == set()
    added = set(results["bound"]) - {*dir(builtins), *python2_names(), "file"}
    assert {name for name in added if name[0] != "_"} - known == set()


LISTENER = """
import Tab
def setup():
    {opening}
def draw():
    if keyPressed and mousePressed:
        print('both held', Tab.where())
    elif frameCount == 2:
        print('ready', keyPressed == False, bool(mousePressed))
def mousePressed():
    print('pressed', mouseX, mouseY, mouseButton == LEFT, bool(mousePressed))
def keyPressed(event):
    print('key', repr(key), keyCode == UP, key == CODED, event.getKeyCode())
def mouse_released(event):
    print('released', event.get_x(), event.getY(), mouse_x)
def mouseWheel(event):
    print('wheel', event.getCount(), event.count)
    noLoop()
def keyTyped():
    if key == 'x': oops
"""


def test_no_frame_begins_while_a_handler_draws_after_no_loop(window, tmp_path):
    text = """
def draw():
    print("frame", frameCount)
    noLoop()
def keyPressed():
    translate(7, 0)
    beginShape()
    vertex(0, 0)
    screenX(0, 0)  # this waits until all of that is drawn
    redraw()
    delay(300)
    bezierVertex(1, 2, 3, 4, 5, 6)
    endShape()
    print("moved by", screenX(0, 0))
"""
    shown = window(write(tmp_path, {"s.py": text}))
    shown.expect("frame 1")
    shown.key("a")
    assert shown.expect("moved by", 10) == "moved by 7.0"
    shown.expect("frame 2")


def use_the_mouse_and_the_keys(window, tmp_path, opening):
    """Check that handlers and live variables follow them. The sketch is left after noLoop()."""
    tab = "def where():\n    return mouseX, mouseY\n"
    shown = window(write(tmp_path, {"s.py": LISTENER.format(opening=opening), "Tab.py": tab}))
    shown.expect("ready True False")
    shown.point(30, 40)
    shown.xdotool("mousedown", 1)
    shown.expect("pressed 30 40 True True")
    shown.hold("Up")
    shown.expect("key 65535 True True 38")
    shown.expect("both held (30, 40)")
    shown.release("Up")
    shown.xdotool("mouseup", 1)
    shown.expect("released 30 40 30")
    shown.key("a")
    shown.expect("key 'a' False False 65")
    shown.xdotool("click", 5)
    shown.expect("wheel 1 1")
    return shown


def test_handlers_follow_real_input_and_a_mistake_in_one_ends_the_run(window, tmp_path):
    shown = use_the_mouse_and_the_keys(window, tmp_path, "size(200, 200)")
    shown.key("x")
    shown.expect("s.py, line 20, in keyTyped")
    assert eventually(shown.process.poll) == 1


def test_opengl_waits_for_a_slow_setup_then_follows_real_input_until_escape(window, tmp_path):
    # Processing itself gives up on an OpenGL setup() after five seconds.
    shown = use_the_mouse_and_the_keys(window, tmp_path, "size(200, 200, P2D); delay(6000)")
    shown.key("Escape")
    assert shown.process.wait(30) == 0


@pytest.mark.parametrize(
    ("opening", "shape", "size"),
    [
        ("size(80, 60, P3D)", "translate(40, 30); box(20)", (80, 60)),
        ("fullScreen()", "rect(width / 2 - 9, height / 2 - 9, 18, 18)", (1280, 1024)),
    ],
)
def test_a_static_sketch_draws_with_opengl_and_on_the_full_screen(
    py5, tmp_path, opening, shape, size
):
    source = f"background(0, 0, 255)\n{opening}\nnoStroke()\nfill(255, 0, 0)\n{shape}"
    assert py5(write(tmp_path, {"s.pyde": source}), "--save", "s.png").returncode == 0
    picture = Image.open(tmp_path / "s.png")
    assert picture.size == size
    assert picture.getpixel((size[0] // 2, size[1] // 2)) == (255, 0, 0)
    assert picture.getpixel((2, 2)) == (0, 0, 255)


def test_an_installed_library_gives_its_classes_and_the_pdf_one_writes_a_file(py5, tmp_path):
    folder = tmp_path / "libraries" / "export" / "library"
    folder.mkdir(parents=True)
    jar = distribution("py5").locate_file("py5/jars/dxf")
    shutil.copy(next(jar.glob("*.jar")), folder / "export.jar")
    source = """
add_library('export')
add_library('pdf')
size(200, 100, PDF, 'out.pdf')
line(0, 0, 9, 9)
print RawDXF().is3D()
exit()
"""
    done = py5(write(tmp_path, {"S/S.pyde": source}))
    assert (done.returncode, done.stdout) == (0, "True\n")
    assert PdfReader(tmp_path / "S" / "out.pdf").pages[0].mediabox.width == 200
