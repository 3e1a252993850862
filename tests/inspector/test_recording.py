"""A recording holds what a plain, slow trace of the same program sees."""

import random
import sys
from collections import deque

import pytest
from harness import write
from headless import Sketch

from maze_generator.processing.inspector.recording import heap, recorder, tracer
from maze_generator.processing.inspector.recording.moment import Moment

START = """
import heapq, random
from collections import defaultdict, deque
class Box:
    def __init__(self, value):
        self.value = value
        self.items = []
    def put(self, value):
        self.items.append(value)
        return self
n, short, long, ring = 0, [1, 2], list(range(50)), deque(range(40))
table, seen, groups = {k: k for k in range(40)}, set(range(40)), defaultdict(list)
rows, boxes = [[0] * 3 for _ in range(3)], [Box(k) for k in range(3)]
def pick(k):
    return k % 3
"""
STATEMENTS = """\
a = a + {k}
b = [a, {k}]
b.append((a, 'x'))
b = long if a % 2 else short
b += [a]
n += {k}
short = [a] + short
long.append(a)
long.pop()
long.insert({k}, a)
long[a % 9] = {k}000
long[1], long[{k}] = long[{k}], long[1]
long.append(long.pop(0))
del long[{k}]
long[2:4] = [a, a, a]
long.sort(key=str)
random.shuffle(long)
ring.append(ring.popleft())
ring.rotate({k})
ring.append(a)
table[a] = b
table[a, {k}] = a
table.pop({k}, None)
table.setdefault('list', []).append(a)
seen.add((a, {k}))
seen.add(a + 30)
seen.discard({k})
seen |= {{a, -a}}
groups[a % 3].append(a)
len(groups[{k}])
rows[a % 3][{k} % 3] = a
rows[pick(a)][0] += 1
rows[0], rows[1] = rows[1], rows[0]
boxes[pick({k})].value = b
boxes[a % 3].put(a).value = {k}
boxes[0].items, boxes[1].other = [a], boxes[2].value
boxes[{k} % 3] = Box(Box(a))
heapq.heappush(boxes[1].items, a)
put = short.append
put(a)
[row.append(a) for row in rows]
setattr(boxes[2], 'value', a)
a += len(str(deeper(depth - 1, b))) if depth else 0""".splitlines()


def random_program(seed):
    chance = random.Random(seed)

    def block(indent, count):
        for _ in range(count):
            if indent < 3 and chance.random() < 0.15:
                yield "    " * indent + chance.choice(["for k in range(3):", "if a % 2:"])
                yield from block(indent + 1, 3)
            else:
                yield "    " * indent + chance.choice(STATEMENTS).format(k=chance.randrange(9))

    head = ["def deeper(depth, b):", "    global n, short, seen", "    a, put = depth, long.append"]
    return "\n".join([START, *head, *block(1, 14), "    return a, b", "result = deeper(2, [])\n"])


def plain(value):
    """A live value as nested lists."""
    if isinstance(value, dict):
        return ["dict", *([plain(key), plain(each)] for key, each in value.items())]
    if isinstance(value, set):
        return ["set", *sorted(map(plain, value), key=str)]
    if isinstance(value, list | tuple | deque):
        return list(map(plain, value))
    if callable(value):
        return "function"
    return plain(vars(value)) if hasattr(value, "__dict__") else value


def thawed(moment, value):
    """A recorded value, in the same form."""
    if not (shape := moment.shape(value)):
        return value
    items = [thawed(moment, each) for each in moment.items(value)]
    if shape in ("dict", "object"):
        return ["dict", *map(list, zip(items[::2], items[1::2], strict=True))]
    return ["set", *sorted(items, key=str)] if shape == "set" else items


def slow_trace(text):
    """For each line and each return: the calls with their lines, the variables, and the result."""
    steps, names, lines = [], {}, {}

    def data(scope):
        wanted = (x for x in scope.items() if x[0][0] != "_" and type(x[1]) is not type(sys))
        return {name: plain(value) for name, value in wanted if not callable(value)}

    def trace(frame, event, result):
        code = frame.f_code
        if code.co_filename != "s.py" or code.co_name in ("Box", "<listcomp>", "<dictcomp>"):
            return None
        if event == "line" and lines.get(frame) == frame.f_lineno:
            return trace  # from Python 3.12 on, each turn of a comprehension
        lines[frame] = frame.f_lineno if event == "line" else None
        is_module = code.co_name == "<module>"
        if event == "line" or (event == "return" and not is_module):
            calls, caller = [], frame
            while caller.f_code.co_filename == "s.py":
                if not caller.f_code.co_name.endswith("comp>"):
                    calls.append((caller.f_code.co_name, caller.f_lineno))
                caller = caller.f_back
            steps.append((calls, data(frame.f_locals), data(names), plain(result)))
        return trace

    random.seed(0)
    outer = sys.gettrace()
    sys.settrace(trace)
    try:
        exec(compile(text, "s.py", "exec"), names)
    finally:
        sys.settrace(outer)
    return steps


@pytest.mark.parametrize("seed", range(40))
def test_lines_calls_and_values_are_those_of_an_independent_trace(tmp_path, seed):
    text = random_program(seed)
    expected = slow_trace(text)
    timeline = Sketch(write(tmp_path, {"s.py": text}), inspect=True).controls.playback.timeline
    steps = [step for step in range(timeline.last) if timeline.call_at(step)]
    assert len(steps) == len(expected)
    order = list(zip(steps, expected, strict=True))
    for step, wanted in random.Random(seed).sample(order, min(len(order), 150)):
        moment = Moment(timeline, step)
        call = moment.calls[0][0]
        own, shared = (
            {name: thawed(moment, value) for name, value in scope.items()}
            for scope in (moment.variables(call.scope), moment.globals)
        )
        result = thawed(moment, call.result) if call.end == step else None
        assert ([(x.name, line) for x, line in moment.calls], own, shared, result) == wanted


def watched(tmp_path, text):
    return Sketch(write(tmp_path, {"s.py": text}), inspect=True)


def test_the_limit_is_said_and_the_program_goes_on_to_its_right_end(tmp_path, monkeypatch):
    monkeypatch.setattr(tracer, "MOST_STEPS", 1000)
    sketch = watched(tmp_path, "n = 0\nwhile n < 5000:\n    n += 1")
    timeline = sketch.controls.playback.timeline
    run = timeline.runs[-1]
    assert run.cut_at - run.start == 999
    assert Moment(timeline, run.cut_at).globals == {"n": 499}
    assert sketch.scene.moment.globals == {"n": 5000}


@pytest.mark.slow
@pytest.mark.parametrize("line", ["kept.append([n])", "seen.add((n, n))", "table[n] = str(n)"])
def test_a_recording_holds_a_hundred_thousand_steps_of_a_growing_container(tmp_path, line):
    text = f"kept, seen, table = [], set(), {{}}\nfor n in range(50_001):\n    {line}"
    timeline = watched(tmp_path, text).controls.playback.timeline
    assert timeline.runs[-1].cut_at is None and timeline.last > 100_000


def test_a_long_animation_forgets_its_oldest_frames_and_keeps_the_rest_right(tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "_KEPT_STEPS", 300)
    text = "p = []\ndef draw():\n    p.append([frameCount])\n    if len(p) > 50: del p[0]"
    playback = watched(tmp_path, text).draw(2000).controls.playback
    timeline = playback.timeline
    assert timeline.last - timeline.first < 310 and len(timeline.heap.nodes) < 1200
    for run in timeline.runs:
        moment = playback.scenes.at(run.end).moment
        expected = [[frame] for frame in range(run.frame - 49, run.frame + 1)]
        assert thawed(moment, moment.globals["p"]) == expected


def test_a_collection_past_the_limit_is_said_to_be_so(tmp_path, monkeypatch):
    monkeypatch.setattr(heap, "MOST_ITEMS", 99)
    scene = watched(tmp_path, "big, small = [], [1]\nbig += range(100)\nsmall[0] = 2").scene
    assert [scene.describer.brief(x) for x in scene.moment.globals.values()] == [
        "[> 100000]",
        "[2]",
    ]


def test_what_only_draws_is_one_step_and_a_heavy_frame_is_traced_only_in_a_pause(tmp_path):
    text = """
count = 0
def show(k):
    rect(k, 0, 1, 1)
def draw():
    for k in range(count):
        show(k)
    p.append(frameCount)
p = []
"""
    sketch = Sketch(write(tmp_path, {"s.py": text}), {"count": 5000}, inspect=True).draw(6)
    timeline = sketch.controls.playback.timeline
    sketch.key("n")
    lines = [
        [timeline.line_at(step) for step in range(run.start, run.end)]
        for run in timeline.runs
        if run.frame
    ]
    assert lines == [[6, 8, 8]] * 3 + [[]] * 3 + [[6, 8, 8]]
    moment = sketch.scene.moment
    assert thawed(moment, moment.globals["p"]) == [1, 2, 3, 4, 5, 6, 7]


def test_a_failure_ends_with_its_calls_even_in_what_was_folded(tmp_path):
    text = "def show(k):\n    rect(0, 0, 1 / k, 1)\ndef draw():\n    show(3 - frameCount)"
    sketch = watched(tmp_path, text)
    with pytest.raises(ZeroDivisionError):
        sketch.draw(3)
    calls = sketch.scene.moment.calls
    assert [(call.name, call.arguments, line) for call, line in calls] == [
        ("show", (0,), 2),
        ("draw", (), 4),
    ]


def test_generators_and_closures_are_followed(tmp_path):
    text = """
def counter():
    total = 0
    def add(k):
        nonlocal total
        total += k
        return k
    for k in 1, 2:
        yield add(k)
print(list(counter()))
"""
    timeline = watched(tmp_path, text).controls.playback.timeline
    ends = [call for call in timeline.calls.values() if call.name == "add"]
    moments = [Moment(timeline, call.end) for call in ends]
    assert [each.variables(each.calls[1][0].scope)["total"] for each in moments] == [1, 3]
    assert timeline.printed(ends[-1].end, 5) == []
    assert timeline.printed(timeline.last, 5) == ["[1, 2]"]
