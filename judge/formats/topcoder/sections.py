"""Finds the statement in a file (a page, a paste, a comment) and cuts it at its headings."""

import html
import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from judge.formats.markup import Line, html_lines, split_lines
from judge.formats.prose import list_items
from judge.languages.parsing import parse
from judge.model.errors import InputError
from judge.model.frozen import frozen
from judge.model.languages import language_of

_HEADINGS = {
    "story": r"(?:problem )?statement(?: for \w+)?",
    "definition": r"definitions?",
    "notes": r"notes?",
    "constraints": r"constraints?",
    "examples": r"examples?|test ?cases|samples?(?: cases| tests)?",
}
_CLASS_LABEL = re.compile(r"Class(?: [Nn]ame)?(?: ?:|$| \w+$)")
_METHOD_LABEL = re.compile(r"Method\b")
_ANSWER = re.compile(r"Returns\b ?(?::|$)|Output$")
# Tags that give the text its layout. Markdown, C++ and a story have a few angle brackets too.
_PAGE = re.compile(
    r"(?im)>\s*(?:class|method signature)\s*:?\s*(?:&\w+;\s*)*<"
    r"|(?:^[ \t/*#]*|>\s*)<(?:html|body)[\s>]"
)
# Some plugins do not escape a value, so a "<" that no closing tag answers is part of it.
_STRINGS_IN_PRE = re.compile(r'(?is)(<pre>)([{\s]*"(?:(?!</|<br|<pre).)*+)(?=</pre>)')
_PARSED = ("c", "cpp", "java", "python", "python2")
# In a paste, or in a language with no parser, these tell which parser's comments it has.
_MARKED_CLASS = re.compile(r"(?m)^[ \t]*(//|#|--|;+|%+|')[^\w\n#]*Class\b")
_OPENING = re.compile(r"""(?m)^[ \t]*(?:/\*|(r?"{3}|r?'{3}))""")
_FURTHER_PART = re.compile(
    rf"(?im)^[^\w\n]*(?:(?:\d+\)|{_HEADINGS['examples']})[^\w\n]*$"
    r"|(?:\d+\)|example #?\d)(?s:.{0,5000}?)\bReturns:)"
)
_ENDING = re.compile(
    r"^\s*#endif\s*$|END CUT HERE|This problem statement is the exclusive|This problem was used for"
)
# The applet pads with no-break spaces, which a wrong encoding turns into ???? or the like.
_SPOILT_PADDING = re.compile(r"[?\x80-\U0010ffff][? \x80-\U0010ffff]*")
# Word processors and blogs swap these in; TopCoder's own text is ASCII.
_PLAIN = str.maketrans("\u2003\u201c\u201d\u2018\u2019\u2212", " \"\"''-")


@frozen
class Sections:
    story: list[Line]
    definition: list[Line]  # with the limits
    notes: list[str]
    constraints: list[str]
    examples: list[Line]  # to the end of the file: only the examples can tell where they end
    mentions_examples: bool  # some part has that heading, if only above prose
    is_markdown: bool
    wrapped_exactly: bool  # long lines were cut to a width, and no space was lost at the cuts


def find_sections(text: str, path: Path) -> Sections:
    text = re.sub(r"\r\n?", "\n", re.sub(r"\x1b\[[\d;]*m", "", text))  # a terminal's colours
    lines = _in_comments(text, path) or _lines(text)
    start = _class_line(lines, path)
    if lines[start].preformatted:  # a paste inside one <pre> is not a picture
        lines = [replace(line, preformatted=False) for line in lines]

    after = {name: _heading(lines, name, start) for name in ("notes", "constraints", "examples")}
    examples = after.pop("examples")
    if examples is None:
        examples = _first_example(lines, start)
    cuts = sorted((at, name) for name, at in after.items() if at is not None and at < examples)
    ends = [at for at, _ in cuts] + [examples]
    found = {name: lines[at + 1 : end] for (at, name), end in zip(cuts, ends[1:], strict=True)}
    skip_heading = examples < len(lines) and _is_heading(lines[examples], "examples")
    return Sections(
        story=_story(lines[:start]),
        definition=before_ending(lines[start : ends[0]]),
        notes=list_items(before_ending(found.get("notes", []))),
        constraints=list_items(before_ending(found.get("constraints", []))),
        examples=lines[examples + skip_heading :],
        mentions_examples=any(
            _is_heading(line, "examples") and any(below.bare for below in lines[at + 1 : at + 4])
            for at, line in enumerate(lines)
        ),
        is_markdown=skip_heading and lines[examples].text.startswith("#"),
        # The arena's plugins write upper-case headings, and "// " for an empty line.
        wrapped_exactly="\n// DEFINITION\n" in text and "\n// \n" in text,
    )


def before_ending(lines: list[Line]) -> list[Line]:
    """The lines up to the end of a plugin's block, or the page's footer."""
    for index, line in enumerate(lines):
        if ending := _ENDING.search(line.text):
            return [*lines[:index], replace(line, text=line.text[: ending.start()])]
    return lines


def _in_comments(text: str, path: Path) -> list[Line]:
    """The statement alone and without marks, if it is in a source's comments."""
    if (language := language_of(path)) not in _PARSED:
        if marked := _MARKED_CLASS.search(text):
            text, language = re.sub(rf"(?m)^[ \t]*{marked[1]}", "//", text), "cpp"
        elif (opening := _OPENING.search(text)) and not _PAGE.search(text):
            language = "python" if opening[1] else "cpp"
    comments = parse(text, language).comments
    holding = (x for x in comments if "Method" in x.text and _class_lines(_lines(x.text)))
    if not (first := next(holding, None)):
        return []
    # A line that lost its mark must not hide the examples after it.
    later = (x for x in comments if x.line > first.line and _FURTHER_PART.search(x.text))
    last, rows = [first, *later][-1], text.split("\n")
    for line, inner in comments[comments.index(first) : comments.index(last) + 1]:
        own = [row.removeprefix(" ") for row in inner.split("\n")]
        rows[line - 1 : line - 1 + len(own)] = own
    kept = rows[first.line - 1 : last.line + last.text.count("\n")]
    return _lines("\n" * (first.line - 1) + "\n".join(kept))  # so that notes name the file's lines


def _lines(text: str) -> list[Line]:
    if _PAGE.search(text):
        text = _STRINGS_IN_PRE.sub(lambda found: found[1] + found[2].replace("<", "&lt;"), text)
        lines = html_lines(text, is_page=True)
    elif re.search(r"vector ?&lt;|^[^\w\n]*&quot;", text, re.MULTILINE):  # tags gone, entities left
        lines = split_lines(html.unescape(text))
    else:
        lines = split_lines(text)
    return _without_padding([replace(line, text=line.text.translate(_PLAIN)) for line in lines])


def _without_padding(lines: list[Line]) -> list[Line]:
    """What stands alone below the Definition's heading is padding, wherever it opens a line."""
    filled = [line for line in lines if line.text.strip()]
    for heading, below in pairwise(filled):
        if _is_heading(heading, "definition") and _SPOILT_PADDING.fullmatch(below.text.strip()):
            padding = re.compile(rf"^(\s*){re.escape(below.text.strip())}(?!\?)")
            return [replace(line, text=padding.sub(r"\1", line.text)) for line in lines]
    return lines


def _class_lines(lines: list[Line]) -> list[int]:
    """Where a definition starts: at `Class`, with `Method` just below."""
    words = [(at, bare) for at, line in enumerate(lines) if (bare := line.bare)]
    return [
        at
        for index, (at, bare) in enumerate(words)
        if _CLASS_LABEL.match(bare)
        and any(_METHOD_LABEL.match(below) for _, below in words[index + 1 : index + 4])
    ]


def _class_line(lines: list[Line], path: Path) -> int:
    if not (starts := _class_lines(lines)):
        raise InputError(
            "this is not a whole TopCoder statement: it has no Definition "
            "with a `Class:` line and a `Method:` line",
            path,
        )
    start = starts[0]
    for later in starts[1:]:
        examples = _heading(lines[:later], "examples", start)
        if examples is None:
            continue
        # The oldest statements hold a definition and worded examples before the real ones.
        worded = not any(_ANSWER.match(line.bare) for line in lines[examples:later])
        if not worded or _class_name(lines[start:]) != _class_name(lines[later:]):
            cause = "a second statement starts here; import one at a time"
            raise InputError(cause, path, lines[later].number)
        start = later
    return start


def _class_name(definition: list[Line]) -> list[str]:
    words = " ".join(line.bare for line in definition[:4])
    return re.findall(r"^Class(?: [Nn]ame)?[ :]*(\w+)", words)


def _is_heading(line: Line, name: str) -> bool:
    return bool(re.fullmatch(rf"(?:{_HEADINGS[name]}) ?:?", line.bare, re.IGNORECASE))


def _heading(lines: list[Line], name: str, start: int) -> int | None:
    return next((at for at in range(start, len(lines)) if _is_heading(lines[at], name)), None)


def _first_example(lines: list[Line], start: int) -> int:
    """Where examples that have no heading start, else the end."""
    numbered = re.compile(r"0\)|Example #?[01]:?")
    found = (at for at in range(start, len(lines)) if numbered.fullmatch(lines[at].bare))
    return next(found, len(lines))


def _story(lines: list[Line]) -> list[Line]:
    """What lies between the statement's heading, or its comment's start, and the Definition."""
    filled = [at for at, line in enumerate(lines) if line.bare]
    definition = [at for at in filled[-3:] if _is_heading(lines[at], "definition")]
    lines = lines[: definition[-1]] if definition else lines
    headings = [at for at, line in enumerate(lines) if _is_heading(line, "story")]
    return before_ending(lines[headings[-1] + 1 :]) if headings else lines
