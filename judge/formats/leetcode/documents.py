"""Gets the statement out of a file: a page, a source file's comments, or the site's JSON."""

import re
from collections.abc import Iterator
from dataclasses import field
from pathlib import Path
from typing import Any

from judge.formats.leetcode.comments import plain_comment
from judge.formats.leetcode.examples import read_testcases
from judge.formats.leetcode.sections import MAX_EXAMPLES, Example, Statement, find_statements
from judge.formats.leetcode.stubs import LANGUAGES, Stub, stubs_in
from judge.formats.markup import Line, plain_lines
from judge.formats.table import MAX_STATEMENT_MIB
from judge.languages.parsing import parse
from judge.model.errors import InputError
from judge.model.frozen import frozen
from judge.model.languages import language_of
from judge.model.problem import Solution
from judge.workspace.plain_data import parse_json
from judge.workspace.text import encode, read_prose

MAX_CHARACTERS, MAX_LINES = 200_000, 5000

_EXAMPLE = re.compile("(?i)input|example|输入")
_NUMBERED = re.compile(r"\[?(\d{1,6})[\]._ -]")
_QUESTION, _TESTCASES, _LEETGO_MARK = "question.md", "testcases.txt", "@lc code=begin"
_CONTENT_KEYS = ("content", "translatedContent")
_SNIPPET_LANGUAGES = {"java": "java", "cpp": "cpp", "python3": "python", "python": "python"}
_ADDRESS = re.compile(r"leetcode(?:-cn)?\.(?:com|cn)/(?:[\w-]+/){0,2}problems/([\w-]+)", re.ASCII)


@frozen
class Document:
    path: Path
    statement: Statement
    slug: str  # the end of its address on the site
    stubs: list[Stub]
    testcases: list[Example] = field(default_factory=list)  # leetgo's, which are never wrapped

    @property
    def examples(self) -> list[Example]:
        """Inputs without any output are no examples."""
        stated = self.statement.examples
        return self.testcases or (stated if any(x.output is not None for x in stated) else [])

    @property
    def examples_path(self) -> Path:
        return self.path.with_name(_TESTCASES) if self.testcases else self.path

    @property
    def hints(self) -> str:
        """Words among which the entry's name may be."""
        joined = re.sub(r"\W", "", self.slug or self.statement.title)
        own = [source for _, source in self.stubs if self.path.suffix == ".json"]
        return " ".join([joined, *own])


def read_document(text: str, path: Path, solution: Solution | None) -> Document:
    if re.match(r"\s*\{", text) and re.search(r'"(?:titleSlug|codeSnippets|questionId)"', text):
        return _read_question(text, path)
    address = _ADDRESS.search(text)
    language = language_of(path)
    if language in LANGUAGES:
        statement = _in_comments(text, language, path)
        stubs = [(language, text)]
    else:
        # A README goes on to solutions, which would take most of the time to lay out.
        statement = _in_page(text.partition("<!-- description:end -->")[0], path, solution)
        stubs = stubs_in(text)
    testcases = []
    if path.name == _QUESTION or (language and _LEETGO_MARK in text):
        testcases = read_testcases(_text_beside(path, _TESTCASES))
        if language and not statement.examples:
            statement = _in_page(_text_beside(path, _QUESTION), path, solution)
    document = Document(path, statement, address[1] if address else "", stubs, testcases)
    if len(document.examples) > MAX_EXAMPLES:
        raise InputError(f"this has more than {MAX_EXAMPLES:,} examples", document.examples_path)
    return document


def number_of(solution: Path) -> int | None:
    """The problem's, as in 0001-two-sum.py."""
    numbered = _NUMBERED.match(solution.name)
    return int(numbered[1]) if numbered else None


def _in_comments(source: str, language: str, path: Path) -> Statement:
    """The first that has examples, with those of all the others."""
    found = [
        statement
        for comment in parse(source, language).comments
        if _EXAMPLE.search(comment.text) and _fits(comment.text, path)
        for statement in find_statements(plain_comment(comment, source), is_own=True)
    ]
    answered = (each for each in found if any(x.output is not None for x in each.examples))
    if not (statement := next(answered, None)):
        return Statement()
    for other in (each for each in found if each is not statement):
        statement.left_out += other.left_out
        statement.add(other.examples)
        if other.examples:
            statement.story += other.story
            statement.constraints += other.constraints
    return statement


def _in_page(text: str, path: Path, solution: Solution | None) -> Statement:
    """Of several, the one with the solution's number or name. A translation is no other."""
    first, *others = found = find_statements(_lines(text, path))
    inputs = [{_folded(x.input) for x in statement.examples} for statement in found]
    if not others or all(each == inputs[0] for each in inputs):
        return first
    if solution:
        name, number = _folded(re.sub(r"^\W*\d+", "", solution.path.stem)), number_of(solution.path)
        own = [x for x in found if _folded(x.title) == (name or None) or x.number == (number or -1)]
        if len(own) == 1:
            return own[0]
    cause = (
        f"it holds {len(found)} problems' statements; start a solution's name with its problem's "
        "number, or save each statement in a file with its solution's stem"
    )
    raise InputError(cause, path, next((x.line for x in others[0].examples), None))


def _folded(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def _lines(text: str, path: Path) -> list[Line]:
    return plain_lines(text) if _fits(text, path) else []


def _fits(text: str, path: Path) -> bool:
    """A long text is an error only if it has examples, since any README may come here."""
    fits = len(text) <= MAX_CHARACTERS and text.count("\n") <= MAX_LINES
    if not fits and re.search(r"Input[:<*].{0,50}\w ?= |输入[:\uff1a<]", text):
        cause = f"a statement may have {MAX_CHARACTERS:,} characters and {MAX_LINES:,} lines"
        raise InputError(cause, path)
    return fits


def _text_beside(path: Path, name: str) -> str:
    beside = path.with_name(name)
    return read_prose(beside, MAX_STATEMENT_MIB) if beside.is_file() else ""


def _read_question(text: str, path: Path) -> Document:
    question = next(_questions(parse_json(encode(text), path), 3), {})
    content = next(filter(None, (_text(question, key) for key in _CONTENT_KEYS)), None)
    if content is None:
        cause = "the question has no content; the site leaves that of a paid problem out"
        raise InputError(cause, path)
    line = text.count("\n", 0, max(text.find('"content"'), 0)) + 1
    lines = [Line(x.text, line, x.preformatted) for x in _lines(content, path)]
    statement = find_statements(lines)[0]
    statement.title = " ".join(_text(question, "title").split()) or statement.title
    snippets = question.get("codeSnippets")
    listed = snippets if isinstance(snippets, list) else []
    codes = {_text(snippet, "langSlug"): _text(snippet, "code") for snippet in listed}
    stubs = [(ours, codes[name]) for name, ours in _SNIPPET_LANGUAGES.items() if name in codes]
    return Document(path, statement, _text(question, "titleSlug"), stubs)


def _questions(node: Any, depth: int) -> Iterator[dict[str, Any]]:
    """The site's answer wraps the question in `data` and `question`."""
    if isinstance(node, dict) and depth:
        if any(key in node for key in _CONTENT_KEYS):
            yield node
        for inner in node.values():
            yield from _questions(inner, depth - 1)


def _text(node: Any, key: str) -> str:
    value = node.get(key) if isinstance(node, dict) else None
    return value if isinstance(value, str) else ""
