"""Find out whether a function that a check needs is still a hole."""

import ast
import re
from collections.abc import Iterable

from maze_generator.course.checks.fault import Fault
from maze_generator.course.checks.student_sketch import is_empty
from maze_generator.course.checks.trial import Trial
from maze_generator.processing.diagnostics.explain import place


def blame_unwritten(trial: Trial, named: Iterable[str] | None) -> None:
    """Raise a Fault for the first such function. `named` are the names that the check mentions.

    With None, the check has passed: only the function that it called last is looked at.
    """
    given = set(re.findall(r"def +(\w+)", "".join(trial.lesson.blank.values())))
    definitions: dict[str, list[tuple[str, ast.FunctionDef]]] = {}
    for file, tree in trial.sketch.trees.items():
        classes = {each.name: each.body for each in tree.body if isinstance(each, ast.ClassDef)}
        for kind, body in {"": tree.body, **classes}.items():
            for node in body if kind not in trial.stand_ins else ():
                if isinstance(node, ast.FunctionDef) and node.name not in trial.stand_ins:
                    name = kind if node.name == "__init__" else node.name
                    definitions.setdefault(name, []).append((file, node))
    if named is None:
        needed = re.findall(r"(?:^|; )(\w+)\([^;]*$", trial.call.code if trial.call else "")
    else:
        needed = re.findall(r"\w+", trial.call.code) if trial.call else [*trial.used, *named]
    for name in needed:
        for file, node in definitions.pop(name, ()):
            if is_empty(node) and node.name in given:
                fault = Fault("unwritten", place=place(file, node.lineno), name=node.name)
                fault.place = file, node.lineno
                raise fault
            if named is not None:
                needed += [getattr(x, "id", "") or getattr(x, "attr", "") for x in ast.walk(node)]
