"""The command buffer and the borrowing of pixels, against a renderer that only takes notes."""

import struct
import threading
from array import array
from collections import defaultdict
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_generator.processing.api import drawing
from maze_generator.processing.api.colors import COLORS
from maze_generator.processing.api.command_buffer import BATCH, COMMANDS, CommandBuffer
from maze_generator.processing.api.pixels import Loans, Pixels, new_pixels


class Listener:
    def __init__(self):
        self.calls = []

    def play(self, batch):
        while batch:
            name, form = COMMANDS[struct.unpack_from("=i", batch)[0]]
            layout = struct.Struct("=4x" + form.replace("c", "q").replace("n", "i"))
            self.calls.append((name, *layout.unpack_from(batch)))
            batch = batch[layout.size :]

    start = play


@pytest.fixture
def stream():
    listener = Listener()
    buffer = CommandBuffer(listener, lambda: None)
    buffer.limit = BATCH

    def direct(*arguments):
        buffer.flush()
        listener.calls.append(("direct", *arguments))

    return drawing.buffered(buffer, defaultdict(lambda: direct)), buffer, listener


def test_many_calls_all_arrive_and_the_buffer_stays_small(stream):
    functions, buffer, listener = stream
    for n in range(10 * BATCH):
        functions["point"](n, 0)
        assert len(buffer.commands) <= BATCH
    buffer.flush()
    assert listener.calls == [("point", n, 0) for n in range(10 * BATCH)]


def test_a_call_that_cannot_be_packed_goes_direct_in_its_turn(stream):
    functions, buffer, listener = stream
    functions["fill"]("#FF0000", 9)
    functions["rect"](1, 2, "3", 4)
    functions["rect"](1, 2, 3, 4, 5)
    functions["popMatrix"]()
    assert not buffer.commands
    assert listener.calls == [
        ("fill", -0x10000, 9),
        ("direct", 1, 2, "3", 4),
        ("rect", 1, 2, 3, 4, 5),
        ("direct",),
    ]


def test_threads_lose_no_call_and_each_keeps_its_order(stream):
    functions, buffer, listener = stream

    def draw(y):
        for x in range(20_000):
            functions["point"](x, y)

    threads = [threading.Thread(target=draw, args=[y]) for y in range(3)]
    for act in (threading.Thread.start, threading.Thread.join):
        list(map(act, threads))
    buffer.flush()
    for y in range(3):
        assert [call[1] for call in listener.calls if call[2] == y] == list(range(20_000))


class Store(array):
    def copy_out(self):
        return memoryview(array("i", self))

    def copy_in(self, copy):
        self[:] = array("i", copy)


moves = st.tuples(st.sampled_from(["read", "write", "sweep", "renderer"]), st.integers(-40, 39))


@given(st.lists(moves), st.integers(0, 2**32 - 1), st.booleans())
def test_pixels_behave_as_one_array_whoever_holds_them(script, color, is_bare):
    store, loans, model = Store("i", range(5000)), Loans(), list(range(5000))
    with patch.object(COLORS, "are_plain", is_bare):
        pixels = new_pixels(store, loans)
    for move, index in script:
        if move == "write":
            pixels[index], model[index] = color, (color + 2**31) % 2**32 - 2**31
        elif move == "sweep":
            assert [pixels[i] for i in range(-40, 40)] == model[-40:] + model[:40]
        elif move == "renderer":
            loans.give_back()
            assert list(store) == model
            store[index] = model[index] = index
        assert pixels[index] == model[index]
    assert (pixels[3:9:2], list(pixels), len(pixels)) == (model[3:9:2], model, 5000)


@pytest.mark.parametrize("accesses", [50, 5000], ids=["in place", "in a borrowed copy"])
def test_no_write_to_pixels_is_lost(accesses):
    store, loans = Store("i", [0] * 100_000), Loans()
    pixels = Pixels(store, loans)
    for _ in range(10):
        for i in range(accesses):
            pixels[i] += 1
        loans.give_back()
    assert sum(store) == 10 * accesses


@pytest.mark.parametrize("is_borrowed", [False, True])
@pytest.mark.parametrize(
    ("index", "value", "error"),
    [(9, 0, IndexError), (1.0, 0, TypeError), (0, 1.5, TypeError), (slice(2), [0], ValueError)],
)
def test_a_wrong_pixel_is_refused_at_once(is_borrowed, index, value, error):
    pixels = Pixels(Store("i", [7] * 9), Loans())
    if is_borrowed:
        list(pixels)
    with pytest.raises(error):
        pixels[index] = value
    assert list(pixels) == [7] * 9
