"""A page draws, and answers, as the window does. The window is real Processing."""

import ast
import io
import random
import struct
import textwrap

import pages
import pytest
from harness import run, write
from PIL import Image

from maze_generator.processing.api.constants import NAMES

SIDE, ACROSS = 200, 10  # of a scene, and of the sheet that holds them all
MODES = """BLEND ADD SUBTRACT LIGHTEST DARKEST DIFFERENCE EXCLUSION MULTIPLY SCREEN OVERLAY
HARD_LIGHT SOFT_LIGHT DODGE BURN REPLACE""".split()
ONLY_ON_GREYS = "SOFT_LIGHT", "BURN"  # Processing takes each channel above for its blue one
FILTERS = (
    """GRAY INVERT OPAQUE ERODE DILATE THRESHOLD BLUR THRESHOLD,0.3 POSTERIZE,3 BLUR,4""".split()
)
ZIGZAG = "for i in range(8): vertex(20 + 22 * i, 40 + 110 * (i % 2) + 3 * i)\n"

SCENES = {
    "rects": """
        rect(10, 10, 50, 30); rect(190, 40, -50, -30); rect(10, 50, 80, 40, 12)
        rect(100, 50, 90, 40, 0, 30, 5, 15); square(70.5, 10.5, 25)
        rectMode(CENTER); rect(40, 130, 50, 30); rectMode(RADIUS); rect(110, 130, 20, 10)
        rectMode(CORNERS); rect(190, 190, 140, 110)""",
    "ellipses": """
        ellipse(50, 40, 80, 50); circle(150, 40, -50); ellipseMode(CORNER); ellipse(10, 80, 60, 40)
        ellipseMode(CORNERS); ellipse(190, 130, 100, 80); ellipseMode(RADIUS)
        circle(60, 160, 30)""",
    "arcs": """
        arc(50, 50, 80, 60, 0, 4); arc(150, 50, 80, 60, -1, 3, OPEN)
        arc(50, 150, 80, 60, 1, 5, CHORD)
        arc(150, 150, 80, 60, 2, 7, PIE); arc(100, 100, 30, 30, 3, 1)
        arc(100, 100, 20, 20, 0, 9)""",
    "polygons": "triangle(10, 90, 50, 10, 95, 70); quad(110, 20, 190, 190, 180, 40, 30, 170)",
    "lines": """
        for i in range(10):
            line(10 + 5 * i, 10, 10 + 5 * i, 60.7); line(70, 10 + 5.3 * i, 120, 10 + 5.3 * i)
        strokeWeight(14)
        for i, cap in enumerate((ROUND, SQUARE, PROJECT)):
            strokeCap(cap); line(30, 90 + 35 * i, 120, 100 + 35 * i); point(160, 90 + 35 * i)""",
    "joins": """
        noFill(); strokeWeight(16)
        for i, join in enumerate((MITER, BEVEL, ROUND)):
            strokeJoin(join); triangle(30 + 55 * i, 60, 55 + 55 * i, 150, 15 + 55 * i, 170)""",
    "curves": """
        bezier(10, 10, 190, 20, 10, 90, 190, 90); noFill(); curve(0, 0, 20, 110, 180, 120, 0, 400)
        curveTightness(-2); beginShape()
        for i in range(7): curveVertex(30 * i + 10, 150 + 30 * (i % 2))
        endShape()""",
    "contours": """
        with beginClosedShape():
            vertex(20, 20); bezierVertex(80, 0, 120, 60, 180, 20)
            quadraticVertex(140, 100, 180, 180)
            vertex(20, 180)
            with beginContour(): vertex(50, 60); vertex(50, 140); vertex(120, 140)""",
    **{
        kind.lower(): f"strokeWeight(5); beginShape({kind})\n{ZIGZAG}endShape()"
        for kind in "POINTS LINES TRIANGLES TRIANGLE_STRIP TRIANGLE_FAN QUADS QUAD_STRIP".split()
    },
    "transforms": """
        with push():
            translate(60, 40); rotate(0.5); scale(3, 1); strokeWeight(4); fill(200, 0, 0)
            rect(0, 0, 20, 30)
        with pushMatrix(): shearX(0.4); shearY(-0.2); ellipse(60, 150, 60, 40)
        applyMatrix(1, 0.2, 120, 0, -1, 190); rect(0, 0, 40, 60); resetMatrix()
        rect(5, 5, 9, 9)""",
    "clip": "clip(30, 30, 100, 80); circle(100, 100, 150); noClip(); line(0, 199, 199, 0)",
    "text": """
        fill(0); textSize(22); text("Élève, AV fi\\nligne 2", 5, 25); text(3.14159, 120, 60)
        text(7, 5, 90)
        for i, down in enumerate((TOP, CENTER, BOTTOM)):
            textAlign((LEFT, CENTER, RIGHT)[i], down); text("Hg\\nx", 20 + 80 * i, 145)""",
    "text_in_a_box": """
        words = "Une pile se vide par le dessus, anticonstitutionnellement."
        words += " Et la suite ne tient plus"
        fill(0); textSize(16); text(words, 5, 5, 110, 100); textLeading(15)
        textAlign(RIGHT, BOTTOM); text("a b c d e f g h", 130, 5, 60, 90)
        textAlign(CENTER, CENTER); rectMode(CENTER); text(words[:30], 100, 150, 130, 80)""",
    "thousands_of_boxes": """
        for n in range(3000):
            x, y = n * 37 % 216 - 8, n * 91 % 214 - 7
            noStroke(); fill(n % 256, 255 - n % 200, n * 7 % 256, n * 13 % 256); rect(x, y, 9, 7)
            stroke(n % 2 * 255); line(y, x, y + 6, x)
            if n == 1500: circle(100, 100, 120)
            if n == 2500: clip(20, 20, 90, 150)
        noClip()""",
    "bitmap_font": """
        textFont(loadFont("blocks.vlw")); fill(0, 90, 0); text("ab i\\nba", 10, 40)
        textSize(40); textAlign(RIGHT, TOP); text("ab", 190, 100)""",
    "images": """
        it = loadImage("wheel.png"); image(it, 0, 0); image(it, 70, 0, 120, 50)
        image(it, 0, 70, 60, 60, 10, 10, 40, 30); tint(255, 80, 0, 150); image(it, 70, 70); noTint()
        imageMode(CENTER); translate(150, 150); rotate(0.4); image(it, 0, 0)""",
    "image_methods": """
        it = loadImage("wheel.png"); part = it.get(20, 20, 60, 30); image(part, 0, 0)
        small = it.copy(); small.resize(30, 0); set(100, 0, small); it.set(5, 5, small)
        veil = createImage(60, 60, RGB)
        for i in range(3600): veil.pixels[i] = color(i % 60 * 4)
        veil.updatePixels(); it.mask(veil); image(it, 0, 70)
        copy(0, 70, 60, 60, 80, 80, 110, 110)""",
    "pixels": """
        circle(100, 100, 120); loadPixels()
        for i in range(0, 40000, 3): pixels[i] = color(red(pixels[i]), i % 200, i // 200)
        updatePixels()
        for y in range(40):
            for x in range(200): set(x, y, get(199 - x, y + 80))
        rect(20, 20, 50, 50); set(30, 30, get(0, 199))""",
    "graphics": """
        other = createGraphics(100, 100)
        with other.beginDraw():
            other.colorMode(HSB, 1); other.background(0.6, 1, 1, 0.3); other.fill(0.1, 1, 1)
            other.ellipse(50, 50, 70, 50); other.fill(0); other.text("ici", 40, 55)
        image(other, 10, 10); tint(0, 255, 0); image(other, 70, 70, 120, 120)""",
    **{
        f"blend_mode_{mode}": f"""
        image(loadImage("wheel.png"), 0, 0, 200, 200); noStroke(); blendMode({mode})
        fill({first}); rect(20, 20, 160, 70); fill({second}, 140); rect(20, 110, 160, 70)
        """
        for mode in MODES
        for first, second in [
            (60, 200) if mode in ONLY_ON_GREYS else ("200, 90, 30", "9, 160, 220")
        ]
    },
    **{
        f"filter_{kind}": f"""
        image(loadImage("wheel.png"), 0, 0, 200, 200); rect(50, 50, 80, 60); filter({kind})"""
        for kind in FILTERS
    },
}

ANSWERS = {
    "text": """
        for size in (9, 12, 20, 33.5):
            textSize(size)
            show(round(textAscent()), round(textDescent()), round(textWidth("Pile vide")))""",
    "many_translucent_boxes": """
        noStroke()
        for n in range(400):
            fill(n % 256, 90, 255 - n % 256, n % 251); rect(n % 20 * 9, n // 20 * 9, 9, 9)
        show([hex(get(n % 20 * 9, n // 20 * 9)) for n in range(0, 400, 23)])""",
    "numbers": """
        for n in (0, 7, -42, 123456, 0.5, 2.5, -0.004, 3.14159, 1234.5678, 0.125):
            show(nf(n), nf(n, 3), nf(n, 2, 2), nfs(n, 4, 1), nfp(n, 1, 3), nfc(n, 2))
        show(nf([1, 20], 3), nfc(1234567), unhex("FF0080FF"), unbinary("101"))""",
    "strings": """
        show(split("a,b,,c,", ","), splitTokens(" a  b\\tc "))
        show(splitTokens("a;b,,c", ",;"), trim(" x\\n"))
        show(match("x=12", r"(\\w)=(\\d+)"), match("x", "y"), matchAll("a1b2", r"\\w(\\d)"))
        show(loadStrings("lines.txt"), loadBytes("lines.txt")[:4])""",
    "curves": """
        curveTightness(0.5)
        for f in (bezierPoint, bezierTangent, curvePoint, curveTangent):
            show([round(f(3, 50, -20, 80, t), 2) for t in (0, 0.25, 1)])
        translate(5, 7); scale(2); show(screenX(3, 4), screenY(3, 4))""",
    "random_and_noise": """
        randomSeed(5); noiseSeed(6)
        show(random(9), randomGaussian(), int(random_int(1, 6)), random_choice("abc"))
        show([noise(i * 0.37, i * -1.1, i / 7) for i in range(40)], noise(2.5))
        noiseDetail(2, 0.7); show(noise(1.3, 4.4))""",
    "colors": """
        dice = __import__("random").Random(1); noStroke()
        for _ in range(300):
            colorMode(dice.choice((RGB, HSB)), *[dice.choice((1, 100, 255, 360)) for _ in range(3)])
            count = dice.choice((1, 3))
            fill(*[dice.choice((dice.random(), dice.randrange(300))) for _ in range(count)])
            rect(0, 0, 4, 4); show(get(1, 1))
        show(get(-1, 0), get(0, 200), get().width, loadImage("wheel.png").get(9, 50))""",
}


def random_scene(seed):
    dice, lines = random.Random(seed), []
    counts = {"rect": 4, "ellipse": 4, "line": 4, "triangle": 6, "bezier": 8, "quad": 8, "point": 2}
    for _ in range(25):
        name = dice.choice(list(counts))
        paint = [dice.randrange(256) for _ in range(4)]
        lines += [
            f"{dice.choice(['fill', 'stroke'])}{tuple(paint)}",
            f"strokeWeight({dice.choice([1, 1, 2, 4.5, 9])})",
            f"translate(100, 100); rotate({dice.choice([0, 0, 0.3])}); translate(-100, -100)",
            f"{name}{tuple(round(dice.uniform(0, 150), 1) for _ in range(counts[name]))}",
        ]
    return "\n".join(lines)


SCENES |= {f"random_{seed}": random_scene(seed) for seed in range(6)}


def data_files():
    wheel, picture = io.BytesIO(), Image.new("RGB", (60, 60))
    picture.putdata([(4 * x, 4 * y, 250 - 2 * x - 2 * y) for y in range(60) for x in range(60)])
    picture.save(wheel, "PNG")
    glyphs = {"a": (10, 12, 15, 10, 1), "b": (16, 8, 11, 14, 0), "i": (9, 3, 6, 9, 1)}
    font = struct.pack(">6i", len(glyphs), 8, 20, 0, 16, 5)
    font += b"".join(struct.pack(">7i", ord(k), *v, 0) for k, v in glyphs.items())
    font += b"".join(bytes([255]) * v[0] * v[1] for v in glyphs.values())
    lines = "é\r\ndeux\n\nfin\n".encode()
    return {"data/wheel.png": wheel.getvalue(), "data/blocks.vlw": font, "data/lines.txt": lines}


def as_function(name, code):
    return f"def {name}():\n{textwrap.indent(textwrap.dedent(code).strip(), '    ')}\n"


@pytest.fixture(scope="module")
def sketch(tmp_path_factory):
    """One sketch runs every case: it saves the scenes side by side, and prints the answers."""
    cases = [*SCENES.values(), *ANSWERS.values()]
    lines = ["answers = []", "def show(*values): answers[-1].append(values)"]
    lines += (as_function(f"case_{number}", code) for number, code in enumerate(cases))
    lines.append(f"""
def setup():
    size({SIDE}, {SIDE})
    sheet = createImage({SIDE * ACROSS}, {SIDE * (len(cases) // ACROSS + 1)}, RGB)
    for number in range({len(cases)}):
        answers.append([])
        with push():
            background(204); curveTightness(0); textSize(12)
            globals()[f"case_{{number}}"]()
        sheet.set(number % {ACROSS} * {SIDE}, number // {ACROSS} * {SIDE}, get())
    sheet.save(sketchPath("sheet.png"))
    print(answers[{len(SCENES)}:])
""")
    path = write(tmp_path_factory.mktemp("cases"), {"cases.py": "\n".join(lines), "data/x": ""})
    for name, content in data_files().items():
        (path.parent / name).write_bytes(content)
    return path


def by_case(sheet_file, printed):
    """The picture of each scene, and each answer."""
    sheet, scenes = Image.open(sheet_file).convert("RGB"), {}
    for number, name in enumerate(SCENES):
        left, top = number % ACROSS * SIDE, number // ACROSS * SIDE
        scenes[name] = sheet.crop((left, top, left + SIDE, top + SIDE))
    return scenes, dict(zip(ANSWERS, ast.literal_eval(printed), strict=True))


@pytest.fixture(scope="module")
def in_window(display, sketch):
    done = run("py5", sketch, "--frames", 1, DISPLAY=display)
    assert done.returncode == 0, done.stderr
    return by_case(sketch.with_name("sheet.png"), done.stdout)


@pytest.fixture(scope="module")
def in_page(browser, sketch):
    done = run("py5", sketch, "--frames", 1, "--web", file := sketch.with_suffix(".html"))
    assert done.returncode == 0, done.stderr
    with pages.opened(browser, file) as page:
        pages.wait_for_state(page, "ended")
        with page.expect_download() as download:
            page.click("#saved >> text=sheet.png")
        return by_case(download.value.path(), page.text_content("#output"))


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_looks_as_in_the_window(in_page, in_window, name):
    ours, theirs = in_page[0][name], in_window[0][name]
    blank = Image.new("RGB", theirs.size, (204,) * 3)
    assert len(theirs.getcolors(SIDE**2)) > 1
    assert pages.difference(theirs, ours) < pages.difference(theirs, blank) / 20


@pytest.mark.parametrize("name", ANSWERS)
def test_an_answer_is_the_windows(in_page, in_window, name):
    assert in_page[1][name] == in_window[1][name]


def test_the_painters_constants_are_the_apis():
    source = pages.BROWSER / "worker/painter/constants.js"
    lines = [line.split() for line in source.read_text("utf-8").splitlines() if "export" in line]
    found = {name: int(number.rstrip(";")) for _, _, name, _, number in lines}
    assert len(found) > 50
    assert found == {name: NAMES[name] for name in found}
