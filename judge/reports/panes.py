"""A program's input and output as numbered lines, around the first wrong token."""

from judge.model.frozen import frozen
from judge.model.interfaces import Interactive
from judge.model.problem import MIB, Problem
from judge.model.results import CaseResult, as_text
from judge.model.tokens import rules_of

# On each side of the mark. A browser takes seconds to lay out more.
_MOST_LINES, _MOST_BYTES = 10_000, MIB // 2


@frozen
class Pane:
    name: str
    before: str
    mark: str | None  # empty where the text ends too soon
    after: str
    lines: range
    is_whole: bool


def panes(problem: Problem, case: CaseResult) -> list[Pane]:
    """None for a class."""
    if not isinstance(given := (case.args or {}).get("input"), bytes):
        return []
    if isinstance(problem.interface, Interactive):
        said = b"".join(
            b"%s %s\n" % (side, line)
            for call in (case.replay.calls if case.replay else ())
            for side, text in ((b"<", call["args"]["interactor"]), (b">", call["answer"]))
            for line in text.splitlines()
        )
        end = (len(said),) * 2 if case.verdict.failed else None
        return [_pane("input", given), _pane("dialogue", said, end)]
    texts = {"expected": case.expected, "answer": case.answer}
    compared = case.verdict.failed and all(isinstance(text, bytes) for text in texts.values())
    wrong = rules_of(problem).wrong_spans(case.expected, case.answer) if compared else []
    spans = dict(zip(texts, wrong, strict=False))
    shown = (_pane(name, text, spans.get(name)) for name, text in texts.items() if text is not None)
    return [_pane("input", given), *shown]


def _pane(name: str, text: bytes, span: tuple[int, int] | None = None) -> Pane:
    start, end = span or (0, 0)
    end = min(end, start + _MOST_BYTES)
    before = b"\n".join(text[max(0, start - _MOST_BYTES) : start].split(b"\n")[-_MOST_LINES:])
    after = b"\n".join(text[end : end + _MOST_BYTES].split(b"\n")[:_MOST_LINES])
    first = text.count(b"\n", 0, start - len(before)) + 1
    part = before + text[start:end] + after
    lines = range(first, first + part.count(b"\n") + (not part.endswith(b"\n")))
    mark = as_text(text[start:end]) if span else None
    return Pane(name, as_text(before), mark, as_text(after), lines, len(part) == len(text))
