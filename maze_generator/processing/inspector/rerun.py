"""Whether a frame that was not recorded can be reached again, by restarting with the same seed."""

import ast

from maze_generator.processing.engine import Engine

MOST_FRAMES = 5000

# With any of these, a second run could differ from the first, or write a file twice.
_FROM_OUTSIDE = set(
    """mouseX mouseY pmouseX pmouseY mouseButton mousePressed key keyCode keyPressed focused
    mouse_x mouse_y pmouse_x pmouse_y mouse_button is_mouse_pressed key_code is_key_pressed
    millis second minute hour day month year input open thread this createWriter createOutput
    save saveFrame saveStrings saveBytes saveTable saveJSONObject saveJSONArray save_frame
    save_strings save_bytes save_json launch_thread""".split()
)
_SAME_EACH_TIME = set(
    """__future__ bisect collections copy dataclasses enum functools heapq itertools math
    maze_generator operator py5_run queue random string typing""".split()
)


def can_rerun(engine: Engine) -> bool:
    program = engine.program
    if engine.has_had_input or not 1 <= engine.frame_count <= MOST_FRAMES:
        return False
    imported = set()
    for node in (each for tree in program.trees.values() for each in ast.walk(tree)):
        if isinstance(node, ast.Import):
            imported |= {each.name.partition(".")[0] for each in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add((node.module or "").partition(".")[0])
    tabs = {module.__name__ for module in program.modules}
    return imported <= _SAME_EACH_TIME | tabs and not program.uses(_FROM_OUTSIDE)
