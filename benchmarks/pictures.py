"""Mazes from pictures. Exits with 1 if a target is missed.

    python benchmarks/pictures.py photo
    python benchmarks/pictures.py spoilt [COUNT]
    python benchmarks/pictures.py squares [COUNT]
    python benchmarks/pictures.py scans [COUNT]
    python benchmarks/pictures.py real FOLDER RESULTS

`photo` times `maze solve` on a tilted, unevenly lit, grainy JPEG of 12 megapixels, against Pillow
opening that file and saving it as a PNG. It may take 1 GB. Peak memory is read on Linux only.
`spoilt` draws mazes, spoils them at random as the tests do, and counts how they are read.
`squares` does so for clean pictures of blocks whose marks hide the floor, in either colour, and
`scans` for scanned blocks with a closed, open, cropped or missing border.
`real` solves each picture of FOLDER, and draws in RESULTS its path or what was found in it.
Only looking at those tells whether a path is right.
"""

import os
import random
import subprocess
import sys
import sysconfig
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter

from maze_generator import generate

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "helpers"))
import block_pictures
import maze_pictures

MAZE = Path(sysconfig.get_path("scripts")) / "maze"
PEER = "from PIL import Image; Image.open('picture.jpg').save('copy.png', compress_level=1)"
MAX_MEGABYTES = 1000
FIRST_SEED = 1000  # the tests have the seeds before it

Verdicts = Iterator[tuple[str, str]]  # a way of reading a picture, and right, refused or wrong


def cost(command: list[str | Path], folder: Path, fast: str = "0") -> tuple[float, float]:
    """The best of three runs in seconds, and the peak in megabytes."""
    runs = []
    for _ in range(3):
        begin, environment = perf_counter(), os.environ | {"MAZE_FAST": fast}
        quiet = subprocess.DEVNULL
        child = subprocess.Popen(command, cwd=folder, env=environment, stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit(f"This failed: {command}")
        runs.append((perf_counter() - begin, usage.ru_maxrss / 1000))
    return min(runs)


def write_photo(folder: Path) -> None:
    picture = maze_pictures.draw(generate(36, 26, seed=1), wall=12, corridor=84, margin=250)
    picture.image, chance = picture.image.resize((4000, 3000)), random.Random(1)
    picture.image = picture.image.rotate(2, 3, fillcolor="white")
    for spoil in ("title", "specks", "uneven_light", "blur", "grain"):
        getattr(maze_pictures, spoil)(picture, chance)
    picture.quality = 90
    picture.save(folder)


def photo(folder: Path) -> bool:
    # In a process of its own: a child's peak memory starts from its parent's.
    subprocess.run([sys.executable, __file__, "write", folder], check=True)
    peer, _ = cost([sys.executable, "-c", PEER], folder)
    print(f"{'Pillow, JPEG to PNG':32}{peer:6.1f} s")
    peaks = []
    for options, fast in (
        ("--cells", "0"),
        ("--cells -o path.png", "0"),
        ("-o path.png", "0"),
        ("-o path.png", "1"),
    ):
        seconds, peak = cost([MAZE, "solve", "picture.jpg", *options.split()], folder, fast)
        name = options + (", with `fast`" if fast == "1" else "")
        print(f"{name:32}{seconds:6.1f} s{seconds / peer:6.1f}x{peak:6.0f} MB", flush=True)
        peaks.append(peak)
    return max(peaks) < MAX_MEGABYTES


def spoilt(seed: int, folder: Path) -> Verdicts:
    picture = maze_pictures.spoilt_picture(seed)
    path = picture.save(folder)
    yield "cells", maze_pictures.verdict(picture, path, cells=True)
    yield "pixels", maze_pictures.verdict(picture, path, cells=False)


def squares(seed: int, folder: Path) -> Verdicts:
    yield "cells", block_pictures.squares_verdict(seed, folder)


def scans(seed: int, folder: Path) -> Verdicts:
    kind, dots = block_pictures.SCANS[seed // 2 % len(block_pictures.SCANS)], seed % 2 == 0
    picture = block_pictures.scan(seed, kind, dots)
    name = f"{kind}, {'dots' if dots else 'filled squares'}"
    yield f"{name}, cells", block_pictures.scan_verdict(picture, folder, cells=True)
    yield f"{name}, pixels", block_pictures.scan_verdict(picture, folder, cells=False)


def tally(judge: Callable[[int, Path], Verdicts], count: int, folder: Path) -> bool:
    verdicts: dict[str, Counter[str]] = defaultdict(Counter)
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        for way, verdict in judge(seed, folder):
            verdicts[way][verdict] += 1
            if verdict == "wrong":
                print(f"WRONG: seed {seed}, {way}", flush=True)
    for way, counts in verdicts.items():
        print(f"{way}: {dict(counts)}")
    return not any(counts["wrong"] for counts in verdicts.values())


def real(pictures: Path, results: Path) -> None:
    results.mkdir(exist_ok=True)
    files, solved = sorted(pictures.iterdir()), 0
    for file in files:
        command = [MAZE, "solve", file, "-o", results / f"{file.name}.png"]
        done = subprocess.run(command, capture_output=True, text=True)
        solved += done.returncode == 0
        print(" ".join(done.stderr.split()), flush=True)
    print(f"A path was drawn on {solved} of {len(files)} pictures.")


RUNS = {"spoilt": (spoilt, 400), "squares": (squares, 4000), "scans": (scans, 600)}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        match sys.argv[1:]:
            case ["write", folder]:
                write_photo(Path(folder))
            case ["real", pictures, results]:
                real(Path(pictures), Path(results))
            case ["photo"]:
                sys.exit(not photo(Path(scratch)))
            case [name, *count] if name in RUNS:
                judge, usual = RUNS[name]
                sys.exit(not tally(judge, int(count[0]) if count else usual, Path(scratch)))
            case _:
                sys.exit(__doc__)
