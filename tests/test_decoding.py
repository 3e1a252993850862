"""A file's bytes give the text that was typed, in any encoding that an editor saves."""

import random

import pytest

from maze_generator._text import decode

FRENCH = "é à ç € œ ° É Zoé l’été «a» µ ² × case élève où".split()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_short_french_code_is_read_as_it_was_typed(encoding):
    chance = random.Random(1)
    for _ in range(200):
        text = f"x = '{' '.join(chance.choices(FRENCH, k=chance.randint(1, 4)))}'\n"
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["print('♞')", "█D█     █", "⬛⬛\n⬜⬛", ""])
def test_symbols_in_utf8_are_never_taken_for_another_encoding(text):
    assert decode(text.encode()) == text


def test_random_bytes_are_not_text():
    assert "\0" in decode(b"\x89PNG\r\n\x1a\n\0\0\0" + random.Random(1).randbytes(5000))
