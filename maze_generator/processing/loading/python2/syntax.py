"""Translate Python 2's syntax into Python 3's. No line is added, removed or moved."""

import ast
import importlib
import io
import re
from collections.abc import Callable, Iterator
from typing import Any

from fissix import pytree
from fissix.pgen2 import driver, parse, pgen, token, tokenize


def _load_grammars() -> Any:
    """Load fissix's grammars, even if its cache folder is unusable or damaged."""
    try:
        return importlib.import_module("fissix.pygram")
    except Exception:
        driver.load_grammar = lambda source, *cache: pgen.generate_grammar(source)
        return importlib.import_module("fissix.pygram")


pygram = _load_grammars()
type_of = pygram.python_symbols
Node = Any  # a Node or a Leaf of fissix, which has no type annotations

TUPLE_PARAMETER = "__tuple_"
_NOT_A_KEYWORD = "?"  # no real name starts so
_PRINT_FUNCTION = re.compile(r"^from\s+__future__\s+import\s+\(?[\w\s,]*?\bprint_function\b", re.M)
_PRINT_STATEMENT = re.compile(r"(^[ \t]*|[:;][ \t]*)print[ \t]+(?=[^\s(>])", re.M)
_NO_ESCAPE_IN_PYTHON2 = re.compile(r"\\\\|\\(?=N|U(?![0-9a-fA-F]{8})|u(?![0-9a-fA-F]{4}))")


def to_python3(text: str, filename: str) -> str:
    """`text` in Python 3's syntax."""
    grammar = pygram.python_grammar
    if _PRINT_FUNCTION.search(text):
        grammar = pygram.python_grammar_no_print_statement
    try:
        tree = driver.Driver(grammar, convert=pytree.convert).parse_tokens(_tokens(text + "\n"))
    except (parse.ParseError, tokenize.TokenError, IndentationError):
        # Python 3's own parser says better what is wrong, once `print x` is out of its way.
        # If it finds nothing, the file mixes in newer syntax, and can run as it is.
        ast.parse(_PRINT_STATEMENT.sub(r"\1_ = ", text).expandtabs(8), filename)
        return text
    for node in list(tree.post_order()):
        if translate := _TRANSLATORS.get(node.type):
            translate(node)
    for leaf in tree.leaves():
        leaf.prefix = leaf.prefix.expandtabs(8)  # Python 2 let tabs and spaces mix
        if leaf.type == token.INDENT:
            leaf.value = leaf.value.expandtabs(8)
    return str(tree)


def _tokens(text: str) -> Iterator[tuple[Any, ...]]:
    """The text's tokens. Jython allows `writer.print(x)`, which the grammar does not."""
    previous = ""
    for kind, value, *place in tokenize.generate_tokens(io.StringIO(text).readline):
        is_name = value in ("print", "exec") and previous in (".", "def")
        yield (kind, _NOT_A_KEYWORD + value if is_name else value, *place)
        previous = value


def _surround(nodes: list[Node], before: str, after: str) -> None:
    leaves = [leaf for node in nodes for leaf in node.leaves()]
    leaves[0].value = before + leaves[0].value
    leaves[-1].value += after


def _name(leaf: Node) -> None:
    if leaf.value == "print" and leaf.parent.type == type_of.simple_stmt:
        leaf.value = "print()"
    leaf.value = leaf.value.removeprefix(_NOT_A_KEYWORD)


def _number(leaf: Node) -> None:
    leaf.value = re.sub(r"^0(?=[0-7]+$)", "0o", leaf.value.rstrip("lL"))


def _string(leaf: Node) -> None:
    leaf.value = re.sub(r"^[uU](?=[rR])", "", leaf.value)
    if not re.match(r"[bB]?[rR]", leaf.value):
        leaf.value = _NO_ESCAPE_IN_PYTHON2.sub(r"\\\\", leaf.value)


def _not_equal(leaf: Node) -> None:
    leaf.value = "!="


def _backquotes(node: Node) -> None:
    if node.children[0].type == token.BACKQUOTE:
        node.children[0].value, node.children[-1].value = "repr((", "))"


def _print(node: Node) -> None:
    keyword, first, *_ = node.children
    keyword.value = "__print__("
    if first.type == token.RIGHTSHIFT:
        first.value = ""
    else:
        keyword.value += "None,"
    _surround([node], "", "newline=False)" if node.children[-1].type == token.COMMA else ")")


def _exec(node: Node) -> None:
    node.children[0].value = "exec("
    if len(node.children) > 2:
        node.children[2].value = ","
    _surround([node], "", ")")


def _except(node: Node) -> None:
    if len(node.children) == 4:
        node.children[2].value = " as "


def _raise(node: Node) -> None:
    if len(node.children) == 4 and node.children[2].type == token.COMMA:
        node.children[2].value = "("
        _surround([node], "", ")")


def _tuple_parameter(node: Node) -> None:
    """`def f((a, b))` gets a plain name, with the tuple as its annotation for `semantics.py`."""
    if node.parent.type != type_of.tfplist:
        _surround([node], f"{TUPLE_PARAMETER}{node.children[0].column}__: ", "")


def _lambda(node: Node) -> None:
    """`lambda (a, b): body` becomes `lambda t: [body for (a, b) in [t]][0]`."""
    parameters = node.children[1]
    listed = parameters.children if parameters.type == type_of.varargslist else [parameters]
    for number, parameter in enumerate(listed):
        if parameter.type == type_of.vfpdef:
            name, pattern = f"{TUPLE_PARAMETER}{number}__", " ".join(str(parameter).split())
            for leaf in parameter.leaves():
                leaf.value = ""
            _surround([parameter], f" {name}", "")
            _surround(node.children[-1:], "[", f" for {pattern} in [{name}]][0]")


_TRANSLATORS: dict[int, Callable[[Node], None]] = {
    token.NAME: _name,
    token.NUMBER: _number,
    token.STRING: _string,
    token.NOTEQUAL: _not_equal,
    type_of.atom: _backquotes,
    type_of.print_stmt: _print,
    type_of.exec_stmt: _exec,
    type_of.except_clause: _except,
    type_of.raise_stmt: _raise,
    type_of.tfpdef: _tuple_parameter,
    type_of.lambdef: _lambda,
}
