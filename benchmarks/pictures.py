"""Mazes from pictures. Exits with 1 if a target is missed.

    python benchmarks/pictures.py photo
    python benchmarks/pictures.py spoilt [COUNT]

`photo` times `maze solve` on a tilted, unevenly lit, grainy JPEG of 12 megapixels, against Pillow
opening that file and saving it as a PNG. It may take 1 GB. Peak memory is read on Linux only.
`spoilt` draws mazes, spoils them at random as the tests do, and counts how they are read.
"""

import os
import random
import subprocess
import sys
import sysconfig
import tempfile
from collections import Counter
from pathlib import Path
from time import perf_counter

from maze_generator import generate

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "helpers"))
import maze_pictures

MAZE = Path(sysconfig.get_path("scripts")) / "maze"
PEER = "from PIL import Image; Image.open('picture.jpg').save('copy.png', compress_level=1)"
MAX_MEGABYTES = 1000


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


def spoilt(folder: Path, count: int) -> bool:
    verdicts: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    for seed in range(1000, 1000 + count):  # the tests have the first seeds
        picture = maze_pictures.spoilt_picture(seed)
        path = picture.save(folder)
        for cells, counts in verdicts.items():
            verdict = maze_pictures.verdict(picture, path, cells)
            counts[verdict] += 1
            if verdict == "wrong":
                print(f"WRONG: seed {seed}, cells={cells}", flush=True)
    for cells, counts in verdicts.items():
        print("cells: " if cells else "pixels:", dict(counts))
    return not any(counts["wrong"] for counts in verdicts.values())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        match sys.argv[1:]:
            case ["write", folder]:
                write_photo(Path(folder))
            case ["photo"]:
                sys.exit(not photo(Path(scratch)))
            case ["spoilt", *count]:
                sys.exit(not spoilt(Path(scratch), int(count[0]) if count else 400))
            case _:
                sys.exit(__doc__)
