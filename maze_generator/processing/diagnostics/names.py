"""Why a name or a module is not found, or is not the one that the sketch meant."""

import ast
import random
import re
import sys
from contextlib import suppress
from pathlib import Path
from types import FrameType

from maze_generator.messages import say
from maze_generator.processing.diagnostics.suggestions import suggestion, suggestion_for_name
from maze_generator.processing.errors import UsageError
from maze_generator.processing.loading import trees
from maze_generator.processing.loading.dialect import P5
from maze_generator.processing.loading.module_view import ModuleView
from maze_generator.processing.loading.program import Program
from maze_generator.processing.loading.source import read_text
from maze_generator.processing.loading.tabs import tab_folder

_OTHER_LANGUAGES = {
    "true": "True",
    "false": "False",
    "null": "None",
    "vrai": "True",
    "faux": "False",
}
# Modules that schools often use, with the name that pip knows them by.
_PACKAGES = {name: name for name in "matplotlib networkx numpy pandas pygame scipy sympy".split()}
_PACKAGES |= {
    "PIL": "pillow",
    "bs4": "beautifulsoup4",
    "cv2": "opencv-python",
    "serial": "pyserial",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "yaml": "pyyaml",
}


def name_hint(name: str, line: str, program: Program, frame: FrameType) -> str:
    here = Path(frame.f_code.co_filename)
    if name == "pixels":
        return say("load-pixels-first")
    if name in _OTHER_LANGUAGES:
        return say("did-you-mean", name=_OTHER_LANGUAGES[name])
    for tab in _tab_files(program):
        if tab != here and (tab.stem == name or _defines(tab, name)):
            added = f"from {tab.stem} import {name}" if _defines(tab, name) else f"import {name}"
            return say("import-the-tab", tab=tab.name, file=here.name, line=added)
    if hasattr(frame.f_locals.get("self"), name):
        return say("did-you-mean", name=f"self.{name}")
    if here != program.path and name in program.namespace:
        return say("tab-cannot-see", name=name, file=program.path.name)
    with suppress(SyntaxError):
        for function in trees.functions(ast.parse(program.texts[str(here)])).values():
            bound = {each for line in function.body for each in trees.names_bound(line)}
            if function.name == "setup" and name in bound - trees.names_declared_global(function):
                return say("local-to-setup", name=name)
    if f"{name}(" in line and (hint := _method_hint(name, program, frame)):
        return hint
    if f"{name}(" in line and (hint := import_from_random(name)):
        return hint
    return suggestion_for_name(name, line, frame.f_globals | dict(frame.f_locals), program.names)


def _method_hint(name: str, program: Program, frame: FrameType) -> str:
    """Suggest `p.empiler(x)` to a student who wrote `empiler(x)`."""
    for variable, value in (frame.f_globals | dict(frame.f_locals)).items():
        code = getattr(vars(type(value)).get(name), "__code__", None)
        if code and code.co_filename in program.texts:
            return say("did-you-mean", name=f"{variable}.{name}")
    return ""


def attribute_hint(owner: object, name: str) -> str:
    """Explain a missing `self.` or a misspelt `__init__`; else suggest a similar name."""
    for method, function in vars(type(owner)).items():
        if code := getattr(function, "__code__", None):
            if method == "__init__" and name in code.co_varnames[code.co_argcount :]:
                return say("attribute-needs-self", name=name)
            is_like_init = method.lower().endswith(("init_", "init__", "_init", "_int__"))
            if is_like_init and "__init__" not in vars(type(owner)) and name in code.co_names:
                return say("init-misspelt", name=code.co_name)
    return suggestion(name, dir(owner))


def import_from_random(name: str) -> str:
    return say("import-from-random", name=name) if name in random.__all__ else ""


def module_hint(name: str, program: Program) -> str:
    """A hint for a missing module.

    A typo or a missing tab must not be answered by `pip install`, which would install a stranger's
    package of that name.
    """
    if "." in name or name in sys.stdlib_module_names:
        return ""
    if name == P5:
        return "" if program.dialect else say("import-p5-in-sketch", file=program.path.name)
    if name not in _PACKAGES:
        usual = [*_PACKAGES, "math", "random", "time", "tkinter", "turtle"]
        is_like_a_class = name[:1].isupper() or f"{name.capitalize()}(" in program.all_text
        if hint := suggestion(name, (path.stem for path in _tab_files(program))):
            return hint
        if is_like_a_class and name.lower() not in usual:
            return say("tab-is-missing", name=name, file=program.path.name)
        if hint := suggestion(name, (each for each in usual if abs(len(each) - len(name)) < 2)):
            return hint
    if sys.platform == "emscripten":
        return say("page-has-no-pip")
    return say("pip-install", python=sys.executable, package=_PACKAGES.get(name, name))


def hidden_function(error: TypeError, line: str, program: Program, frame: FrameType) -> str:
    """Explain that `size = 20`, or `from random import *`, hides one of Processing's functions."""
    own, message = frame.f_globals | dict(frame.f_locals), str(error)
    for name in re.findall(r"(?<![\w.])(\w+)\s*\(", line):
        if name in own and callable(hidden := program.names.get(name)) and own[name] is not hidden:
            if callable(own[name]):
                is_the_cause = re.search(rf"\b{name}\b.* argument", message) is not None
            else:
                is_the_cause = "not callable" in message
            if is_the_cause and (imported := _import_of(name, own[name], program, frame)):
                return say("hidden-by-import", name=name, line=imported)
            if is_the_cause and not callable(own[name]):
                return say("hidden-function", name=name)
    return ""


def _import_of(name: str, value: object, program: Program, frame: FrameType) -> str:
    """The line that imports `value` under this name."""
    text = program.texts[frame.f_code.co_filename]
    lines = re.findall(r"^[ \t]*((?:from\s+([\w.]+)\s+)?import\s+([^#;\n]+))", text, re.M)
    for line, source, listed in reversed(lines):
        module = sys.modules.get(source or name)
        is_listed = "*" in listed or name in re.findall(r"\w+", listed)
        real = value.__real__ if isinstance(value, ModuleView) else value
        if is_listed and (getattr(module, name, None) if source else module) is real:
            return str(line).strip()
    return ""


def _tab_files(program: Program) -> list[Path]:
    """The files that may be tabs: beside the sketch or in its folder, and with no draw()."""
    folders = filter(None, [program.path.parent, tab_folder(program.path)])
    files = (path for each in folders for path in sorted(each.glob("*.py")) if path != program.path)
    return [path for path in files if path.stem.isidentifier() and not _defines(path, "draw")]


def _defines(tab: Path, name: str) -> bool:
    with suppress(OSError, UsageError):
        pattern = rf"^(?:(?:def|class)\s+{re.escape(name)}\b|{re.escape(name)}\s*[:=])"
        return bool(re.search(pattern, read_text(tab), re.M))
    return False
