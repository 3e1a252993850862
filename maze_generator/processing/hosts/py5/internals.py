"""Every use of py5's private names. Look here first when py5 has a new version."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import jpype
import numpy as np
import py5
import py5.mixins.pixels
import py5.object_conversion
import py5_tools.reference

from maze_generator.processing.api.color_names import COLOR_NAMES

Function = Callable[..., Any]

PUBLIC_NAMES: list[str] = py5_tools.reference.PY5_ALL_STR
HOOK_NAMES: Mapping[str, object] = py5.reference.METHODS

in_py5: Function = py5.object_conversion.convert_to_python_type


def java_of(wrapper: Any) -> Any:
    """The Java object behind a py5 sketch or event."""
    return wrapper._instance


def public_name(sketch: Any, name: str) -> Any:
    """py5's `name`: the sketch's method if any, since py5's function would follow a restart."""
    return getattr(sketch if hasattr(py5.Sketch, name) else py5, name)


def new_sketch(folder: Path) -> Any:
    """A new sketch of our Java class. It finds files in `folder` even before its window opens."""
    py5.sketch._Sketch = jpype.JClass("mazegenerator.Sketch")
    py5.reset_py5(_force=True)
    sketch = py5.get_current_sketch()
    field = jpype.JClass("processing.core.PApplet").class_.getDeclaredField("sketchPath")
    field.setAccessible(True)
    field.set(java_of(sketch), jpype.JString(str(folder)))
    return sketch


def intercept(run_script: Function, run_class: Function, on_error: Function) -> None:
    """Take over a script's calls of `run_sketch()`, and the errors that py5 catches."""
    py5.run_sketch = run_script
    py5.Sketch.run_sketch = lambda sketch, *block, **how: run_class(sketch, *block, **how)
    py5.bridge.handle_exception = lambda println, kind, error, stack: on_error(error)


def run(sketch: Any, hooks: Mapping[str, Function], scope: object, **how: Any) -> bool:
    """The body of py5's `run_sketch()`, whose own search for hooks takes a quarter of a second.

    False if the window could not open. py5 tells of that only by a line that it prints.
    """
    failures, plain_print = [], sketch.println

    def println(*words: object, **style: Any) -> None:
        if style.get("stderr") and "Sketch.runSketch:" in str(words):
            failures.append(words)
        plain_print(*words, **style)

    sketch.println = println
    counts = {name: hook.__code__.co_argcount for name, hook in hooks.items()}
    how["_osx_alt_run_method"] = False  # or it would enter macOS's event loop, and never return
    sketch._run_sketch(hooks, counts, False, _caller_locals=scope, _caller_globals=scope, **how)
    del sketch.println
    return not failures and java_of(sketch).getSurface() is not None


def _fit_np_pixels(owner: Any) -> None:
    """Resize `np_pixels` to the canvas. py5 sizes it only once, and from the window."""
    java = java_of(owner)
    canvas = java.g if isinstance(owner, py5.Sketch) else java
    shape = int(canvas.pixelHeight), int(canvas.pixelWidth), 4
    if owner._np_pixels is None or owner._np_pixels.shape != shape:
        owner._py_bb = bytearray(shape[0] * shape[1] * 4)
        owner._java_bb = jpype.nio.convertToDirectBuffer(owner._py_bb)
        owner._np_pixels = np.asarray(owner._py_bb, dtype=np.uint8).reshape(shape)


def _load_np_pixels(owner: Any, plain: Function = py5.Sketch.load_np_pixels) -> None:
    _fit_np_pixels(owner)
    plain(owner)


py5.mixins.pixels.PixelMixin.load_np_pixels = _load_np_pixels


def _read_color(given: Any, plain: Function = py5.decorators._hex_converter) -> Any:
    """Accept colour names in py5's functions, which otherwise need matplotlib for them."""
    return plain(COLOR_NAMES.get(given.lower(), given) if isinstance(given, str) else given)


for _module in (py5.decorators, py5.graphics, py5.mixins.pixels, py5.sketch):
    _module._hex_converter = _read_color
