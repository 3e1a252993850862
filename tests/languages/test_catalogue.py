"""The catalogue is whole in both languages, and holds just what the source asks of it."""

import ast
import errno
import os
import re
import string
import tomllib
from collections import Counter

import pytest
from english import called, english_words, words
from harness import ROOT

from maze_generator.messages import catalogue, explain_os_error, in_english, language, say
from maze_generator.processing import shipped

PACKAGE = ROOT / "maze_generator"
NODES = [
    (path.relative_to(ROOT).as_posix(), node)
    for path in sorted(PACKAGE.rglob("*.py"))
    for node in ast.walk(ast.parse(path.read_bytes()))
]
SCRIPTS = "".join(
    path.read_text("utf-8") for path in PACKAGE.rglob("*") if path.suffix in (".js", ".html")
)
PAGE_KEYS = set(re.findall(r'"((?:game-page|page|web)-[\w-]+)"', SCRIPTS))

# What takes a key as its first argument, and the entries that it then reads.
TAKES_A_KEY = dict.fromkeys(("say", "UsageError", "SketchError", "_Mistake"), ("{}",))
TAKES_A_KEY["Fault"] = ("check-{}", "check-{}-hint")

NAMES_IN_CODE = re.compile(r"\b(Maze|Cell|None|rows|needs|from random)\b")
THE_SAME_IN_FRENCH = {"ok", "sketch", "fit", "solution", "pause", "variables"}


def fields(text):
    return {field for _, field, _, _ in string.Formatter().parse(text)} - {None}


def literals(node):
    """The texts that an expression may be, where it spells them out."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def uses():
    """Each key that a call spells out, with its place, and the call."""
    for path, node in NODES:
        if called(node) in TAKES_A_KEY and node.args:
            for word in literals(node.args[0]):
                for form in TAKES_A_KEY[called(node)]:
                    yield form.format(word), f"{path}:{node.lineno}", node


def test_every_entry_has_both_languages_with_the_same_fields():
    faulty = [
        key
        for key, entry in catalogue().items()
        if not (entry.get("en") and entry.get("fr")) or fields(entry["en"]) != fields(entry["fr"])
    ]
    assert faulty == []


def test_no_french_text_is_english():
    found = {}
    for key, entry in catalogue().items():
        copied = words(entry["en"]) - THE_SAME_IN_FRENCH if entry["fr"] == entry["en"] else None
        if english := copied or english_words(NAMES_IN_CODE.sub("", entry["fr"])):
            found[key] = english
    assert found == {}


def test_french_has_a_space_before_a_colon_a_semicolon_and_a_question_mark():
    tight = re.compile(r"[a-zà-ÿ]{2}[:;?!](\s|$)")
    prose = {key: re.sub(r"'[^' ]*'|\n .*", "", entry["fr"]) for key, entry in catalogue().items()}
    assert [key for key, text in prose.items() if tight.search(text)] == []


def test_no_key_is_in_two_files():
    files = (tomllib.loads(path.read_text("utf-8")) for path in PACKAGE.glob("messages/*.toml"))
    counts = Counter(key for file in files for key in file)
    assert [key for key, count in counts.items() if count > 1] == []


def test_every_key_in_the_source_has_an_entry():
    missing = [(key, place) for key, place, _ in uses() if key not in catalogue()]
    assert missing + sorted(PAGE_KEYS - catalogue().keys()) == []


def test_every_call_gives_the_fields_of_its_entry():
    missing = {}
    for key, place, call in uses():
        given = {keyword.arg for keyword in call.keywords}
        if key in catalogue() and None not in given:  # None stands for **values
            missing[key, place] = fields(catalogue()[key]["en"]) - given
    assert {use: names for use, names in missing.items() if names} == {}


def test_every_entry_is_used():
    """A key may be built, as in f"check-{code}", from words that are spelt out elsewhere."""
    texts = {node.value for _, node in NODES if isinstance(node, ast.Constant)}
    texts |= PAGE_KEYS | shipped().keys()
    forms = {
        "".join(part.value if isinstance(part, ast.Constant) else "(.+)" for part in node.values)
        for _, node in NODES
        if isinstance(node, ast.JoinedStr) and re.match(r"f.[a-z]+-[a-z-]*\{", ast.unparse(node))
    }

    endings = [text for text in texts if isinstance(text, str) and re.fullmatch(r"-[a-z]+", text)]

    def is_used(key):
        stems = {key, *(key.removesuffix(ending) for ending in endings)}  # key += "-from"
        matches = filter(None, (re.fullmatch(form, stem) for form in forms for stem in stems))
        return key in texts or any(texts.issuperset(match.groups()) for match in matches)

    unused = [key for key, entry in catalogue().items() if not (is_used(key) or "match" in entry)]
    assert not unused, " ".join(unused)


@pytest.mark.parametrize("name", shipped())
def test_a_sketch_is_listed_by_the_first_line_of_its_docstring(name):
    docstring = ast.get_docstring(ast.parse(shipped()[name].read_bytes()))
    assert say(f"summary-{name}") == docstring.splitlines()[0]


@pytest.mark.parametrize(
    ("chosen", "moves", "expected"),
    [
        ("en", 0, "0 moves"),
        ("en", 1, "1 move"),
        ("en", 2, "2 moves"),
        ("fr", 0, "0 déplacement"),
        ("fr", 1, "1 déplacement"),
        ("fr", 2, "2 déplacements"),
        ("fr", 12345, "12\N{NO-BREAK SPACE}345 déplacements"),
    ],
)
def test_plurals_and_thousands_follow_the_language(monkeypatch, chosen, moves, expected):
    monkeypatch.setenv("LANGUAGE", chosen)
    assert say("path-found", moves=moves, start=0, end=0).startswith(f"{expected}, ")


def test_english_is_forced_for_a_block_only(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    with pytest.raises(ZeroDivisionError), in_english():
        assert language() == "en"
        raise ZeroDivisionError
    assert language() == "fr"


@pytest.mark.parametrize(
    "name",
    [
        "ENOENT",
        "EACCES",
        "EISDIR",
        "ENOSPC",
        "EROFS",
        pytest.param("EDQUOT", marks=pytest.mark.linux),
    ],
)
def test_an_error_of_the_system_keeps_its_english_and_gains_french(monkeypatch, name):
    code = getattr(errno, name)
    error = OSError(code, os.strerror(code), "a.txt")
    assert explain_os_error(error) == f"a.txt: {os.strerror(code)}"
    monkeypatch.setenv("LANGUAGE", "fr")
    assert explain_os_error(error).startswith("a.txt : ")
    assert os.strerror(code) not in explain_os_error(error)


def test_a_rare_error_of_the_system_keeps_its_own_words():
    assert explain_os_error(OSError(errno.EXDEV, "Odd"), "folder") == "folder: Odd"
    assert explain_os_error(OSError("Odd")) == "Odd"
