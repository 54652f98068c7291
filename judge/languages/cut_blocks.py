"""The test harnesses that TopCoder's plugins put in a file, and took out when submitting it."""

import re
from functools import lru_cache

from judge.languages.parsing import parse

_CLOSERS = {
    "BEGIN CUT HERE": "END CUT HERE",  # FileEdit, TZTester and moj
    "CUT begin": "CUT end",  # Greed
    "BEGIN KAWIGIEDIT TESTING": "END KAWIGIEDIT TESTING",
}
_OPENER = re.compile(rf"(?://|#|/\*)[ \t]{{0,40}}({'|'.join(_CLOSERS)})")
_KAWIGI_TAG = re.compile(r"(?m)^[ \t]*<%:testing-code%>")


@lru_cache(maxsize=8)
def without_cut_blocks(source: str, language: str, class_name: str) -> str:
    """Line numbers stay the same. A block that is not closed, or that holds the class, stays.

    A block opens in a comment. Its end is found as text, since what it holds need not be code.
    """
    source = _KAWIGI_TAG.sub("", source)
    if not _OPENER.search(source):  # which spares most files the parser
        return source
    marked_lines = {
        number
        for comment in parse(source, language).comments
        for number, text in enumerate(comment.text.split("\n"), comment.line)
        if any(opener in text for opener in _CLOSERS)
    }
    kept, at, line = [], 0, 1
    while opener := _OPENER.search(source, at):
        end = opener.end()
        if is_block := line + source.count("\n", at, end) in marked_lines:
            closing = re.compile(rf"{_CLOSERS[opener[1]]}(?:[^\n]*?\*/|[^\n]*)")
            if not (closer := closing.search(source, end)):
                break
            end = closer.end()
        block = source[opener.start() : end]
        goes = is_block and not parse(block, language).defines(class_name)
        kept += [source[at : opener.start()], "\n" * block.count("\n") if goes else block]
        at, line = end, line + source.count("\n", at, end)
    return "".join(kept) + source[at:]
