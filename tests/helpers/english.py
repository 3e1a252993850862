"""Find English where there should be none: in what a command prints, and in source code."""

import ast
import builtins
import re

# Common in English messages, and neither French words nor Python's or Processing's names.
COMMON_WORDS = frozenset(
    """
    about after again already an any are at be been before but by called can cannot cell cells
    choose column columns could default denied did directory does each empty error exists expected
    failed first found from give given has have help here how invalid is it its last maze mean
    missing more move moves must needs no none not nothing of one only open permission please press
    required row rows same save saved seed should show such takes than that the their then there
    this to too try unknown usage value was were what when where which will with without would
    wrote yet you your
    """.split()
)
# A flag, a quoted word, a call, a field, a path or a name such as hunt-and-kill is not prose.
_NOT_PROSE = re.compile(
    r"""(?<!\w)'[^']*'|"[^"]*"|`[^`]*`|\{[^}]*\}|\S*(?:\w[-_./(\\]\w|\w\(|--)\S*"""
    r"|\bmaze (?:generate|solve|tour|course|check|-h|\[)"
)
_WORD = re.compile(r"[^\W\d_]{2,}")


def words(text):
    return set(_WORD.findall(_NOT_PROSE.sub(" ", text).lower()))


def english_words(text, vocabulary=COMMON_WORDS):
    return sorted(words(text) & vocabulary)


# What shows its arguments to someone: on a terminal, in a window or on paper.
SHOWING = frozenset(
    """
    print println tell fail progress warn exit text drawString drawRightString drawCentredString
    setTitle windowTitle addOutlineEntry write
    """.split()
)
SHOWN_KEYWORDS = {"help", "description", "title", "label"}
TRANSLATING = {"say", "tr"}
# What compares a text with another, or cuts it into a table of names.
READING = {"match", "fullmatch", "search", "compile", "sub", "startswith", "endswith", "split"}


def called(node):
    """The last name of what a call calls: `tell` for ``console.tell(...)``."""
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", None) or getattr(function, "attr", None)


def untranslated(source):
    """Each (line, text) that is for people to read, and that no `say` or `tr` provides.

    Any word counts where it is raised or shown. Elsewhere it takes a phrase of English, since it
    may reach the screen through a variable.
    """
    return sorted(
        (line, text)
        for line, text, shown in _texts(ast.parse(source), shown=False)
        if (words(text) if shown else _is_english_phrase(text))
    )


def _is_english_phrase(text):
    has_neighbours = re.search(r"[a-zA-Z}][,:]? [a-zA-Z]|[a-zA-Z][,:]? [{\d]", text)
    return bool(has_neighbours and english_words(text.replace("{}", " ")))


def _texts(node, shown):
    """Each literal text under `node`, with its line, and whether it is shown as it stands."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert() | ast.Compare() | ast.MatchValue():
            return  # a docstring, a remark for the developer, or a text that is only looked for
        case ast.Assign([ast.Name("english" | "french")]):
            return  # on its way to tr()
        case ast.keyword("en"):
            return  # the title of a check, whose docstring is the French
        case ast.Constant(str(text)):
            yield node.lineno, text, shown
            return
        case ast.JoinedStr(parts):
            text = "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
            yield node.lineno, text, shown
            children = [(p.value, shown) for p in parts if isinstance(p, ast.FormattedValue)]
        case ast.Raise(ast.Call(ast.Name(name), arguments)) if hasattr(builtins, name):
            children = [(each, True) for each in arguments]  # our own exceptions take a key
        case ast.Call() if called(node) in READING:
            return
        case ast.Call(_, _, keywords) if called(node) in TRANSLATING:
            children = [(each, False) for each in keywords]
        case ast.Call(function, arguments, keywords):
            shows = called(node) in SHOWING or (shown and called(node) in ("format", "join", "str"))
            children = [(function, shown), *((each, shows) for each in arguments)]
            children += [(each, each.arg in SHOWN_KEYWORDS) for each in keywords]
        case ast.Subscript(container, index):
            children = [(container, shown), (index, False)]
        case _:
            children = [(each, shown) for each in ast.iter_child_nodes(node)]
    for child, child_is_shown in children:
        yield from _texts(child, child_is_shown)
