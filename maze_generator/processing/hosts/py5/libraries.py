"""`add_library`: Java libraries, from where Processing's own manager installs them."""

import zipfile
from pathlib import Path
from typing import Any

import jpype

from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.py5.objects import wrapper_class

_IN_PY5 = {
    "pdf": "processing.pdf.PGraphicsPDF",
    "svg": "processing.svg.PGraphicsSVG",
    "dxf": "processing.dxf.RawDXF",
}
_SKETCHBOOKS = ("Documents/Processing", "sketchbook")


def load(name: str, sketch_folder: Path) -> dict[str, Any]:
    """The library's public classes, by name."""
    wanted = [_IN_PY5[name]] if name in _IN_PY5 else _add_to_class_path(name, sketch_folder)
    classes = {}
    for full_name in wanted:
        try:
            classes[full_name.rpartition(".")[2]] = wrapper_class(jpype.JClass(full_name))
        except (TypeError, jpype.JException):  # a class for another system, or another Processing
            continue
    if not classes:
        raise SketchError("library-unusable", name=name)
    return classes


def _add_to_class_path(name: str, sketch_folder: Path) -> list[str]:
    places = [sketch_folder, *sketch_folder.parents, *(Path.home() / book for book in _SKETCHBOOKS)]
    for place in places:
        if (main := place / "libraries" / name / "library" / f"{name}.jar").is_file():
            for jar in main.parent.glob("*.jar"):
                jpype.addClassPath(jar)
            with zipfile.ZipFile(main) as archive:
                files = [file for file in archive.namelist() if file.endswith(".class")]
            return [
                file.removesuffix(".class").replace("/", ".") for file in files if "$" not in file
            ]
    raise SketchError("library-missing", name=name)
