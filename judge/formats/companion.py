"""Reads a message of the Competitive Companion browser extension, which cph also stores."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from judge.formats.building import folder_name, limits_of, new_problem, sample_entries
from judge.formats.data_folder import with_entries
from judge.formats.request import Request
from judge.model.errors import InputError
from judge.model.interfaces import Interactive, Program
from judge.model.notes import Note, NoteKind
from judge.model.problem import Problem
from judge.workspace.loaded import STATEMENT, Loaded
from judge.workspace.plain_data import parse_json
from judge.workspace.problem_file import parse_file_name
from judge.workspace.text import read_bytes

T = TypeVar("T")

MAX_TESTS = 1000

# "B. Sum", "C2 - Sum", "Problem A: Sum" and "1027. Sum" are known by their labels.
_LABEL = re.compile(r"(?:Problem |Task |# ?)?([A-Z][0-9]{0,4}|Ex|[0-9]{1,6})(?: - | ?[.:\uff1a])")
_KINDS = {str: "text", list: "a list", dict: "an object", bool: "true or false"}


def read(text: str, path: Path, request: Request) -> Loaded | None:
    if not text.lstrip().startswith(("{", "[")):
        return None
    data = parse_json(text.encode(), path)
    if isinstance(data, list):
        if len(data) != 1:
            raise InputError(f"this lists {len(data)} problems; give one at a time", path)
        data = data[0]
    return read_message(data, path)


def with_cph(loaded: Loaded, path: Path) -> Loaded:
    stored = read_message(parse_json(read_bytes(path), path), path)
    if not loaded.entries:  # else it is a package's or a workspace's, which has its own settings
        kept = ("title", "url", "limits", "interface")
        loaded = loaded.changed(**{key: getattr(stored.problem, key) for key in kept})
    taken = {entry.case.id for entry in loaded.entries}
    entries = [
        replace(x, case=replace(x.case, id=x.case.id.replace("/", "/cph-")))
        if x.case.id in taken
        else x
        for x in stored.entries
    ]
    return with_entries(loaded, entries).noting(*stored.problem.notes)


def short_name(problem: Problem) -> str:
    """What a contestant would call its file."""
    label = _LABEL.match(problem.title)
    return label[1].lower() if label else problem.name


def read_message(data: object, path: Path | None = None) -> Loaded:
    try:
        return _message(_of_kind(data, dict, "the message"), path or Path())
    except ValueError as error:
        raise InputError(f"not a problem from Competitive Companion: {error}", path) from None


def _message(data: dict[str, Any], path: Path) -> Loaded:
    title = _one_line(_of_kind(data.get("name"), str, "name"))[:200] or "problem"
    url = _one_line(_optional(data, "url", ""))[:2000]
    tests = _of_kind(data.get("tests"), list, "tests")
    if len(tests) > MAX_TESTS:
        raise ValueError(f"it has more than {MAX_TESTS:,} tests")
    limits = limits_of(time=_limit(data, "timeLimit") / 1000, memory=_limit(data, "memoryLimit"))
    interface = Program()
    if _optional(data, "interactive", False):
        interface = Interactive()
    elif _optional(data, "input", dict[str, Any]()).get("type") != "regex":
        # With a pattern, the contestant runs the program on a downloaded file by hand.
        interface = Program(_named_file(data, "input"), _named_file(data, "output"))
    # By its address where the title has no Latin letters or digits.
    name = folder_name(title) or folder_name(url.partition("://")[2].rstrip("/").rpartition("/")[2])
    loaded = Loaded(
        new_problem(name[:40].strip("_"), title, path, interface=interface, limits=limits, url=url),
        sample_entries([_sample(test, f"tests[{at}]") for at, test in enumerate(tests)], path),
        documents={STATEMENT: f"# {title}\n\n{url}".rstrip() + "\n"},
    )
    unused = "cph's custom checker is not used; --checker takes one of testlib's."
    return loaded.noting(
        *[Note(NoteKind.UNUSED_HELPER, unused)] * bool(data.get("customCheckerPath"))
    )


def _sample(test: object, where: str) -> tuple[str, str | None]:
    fields = _of_kind(test, dict, where)
    given = _of_kind(fields.get("input"), str, f"{where}.input")
    answer = _of_kind(fields.get("output"), str, f"{where}.output")
    return _as_file(given), _as_file(answer) if answer.strip() else None  # an empty one is unknown


def _as_file(text: str) -> str:
    """Pages pad samples with no-break spaces, which no real test has."""
    text = text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\xa0", " ")
    return text if not text or text.endswith("\n") else f"{text}\n"


def _limit(data: dict[str, Any], key: str) -> float:
    """0 where the page gave none."""
    limit = data.get(key) or 0
    if type(limit) not in (int, float) or not 0 <= limit <= 10**7:
        raise ValueError(f"{key} should be a number from 0 to 10,000,000")
    return float(limit)


def _named_file(data: dict[str, Any], side: str) -> str:
    channel = _optional(data, side, dict[str, Any]())
    if channel.get("type") != "file":
        return ""
    return parse_file_name(_of_kind(channel.get("fileName"), str, f"{side}.fileName").strip())


def _one_line(text: str) -> str:
    return " ".join("".join(x if x.isprintable() else " " for x in text[:10_000]).split())


def _optional(data: dict[str, Any], key: str, default: T) -> T:
    return default if data.get(key) is None else _of_kind(data[key], type(default), key)


def _of_kind(value: object, kind: type[T], what: str) -> T:
    if not isinstance(value, kind):
        raise ValueError(f"{what} should be {_KINDS[kind]}")
    return value
