"""The standard streams, report files and the exit codes."""

import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import Any, TextIO

from judge.model.errors import InputError, JudgeError
from judge.reports.text import WIDTH, safe, unpaint, wrap

# How a CSV file, a JUnit file and a page of ours begin.
_REPORT_START = (
    rb'"solution","problem","language","verdict",|"samples","part","tasks",'
    rb'|<\?xml [^>]*>\s*<testsuites name="judge"'
    rb"|<!doctype html>\s*<html lang=.en.>\s*<head>(?:\s*<meta [^>]*>){2}\s*<meta [^>]*"
    rb"default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'"
)


class Exit(IntEnum):
    OK = 0
    FAILED = 1
    BAD_INPUT = 2
    JUDGE_ERROR = 3
    INTERRUPTED = 130


def emit(text: str) -> None:
    """Print a report, whose users' text has already been made safe."""
    _write(sys.stdout, text)


def emit_json(document: dict[str, Any]) -> None:
    from judge.reports.json_report import dumps

    emit(dumps(document))


def warn(text: str, label: str = "warning") -> None:
    text = f"{label}: {safe(text)}"
    if sys.stderr and sys.stderr.isatty():  # the terminal would break a line inside a word
        columns = os.get_terminal_size(sys.stderr.fileno()).columns or WIDTH
        text = "\n".join(wrap(text, max(columns, 20), hang=2))
    _write(sys.stderr, text)


def warn_of(warnings: Iterable[str]) -> None:
    for warning in warnings:
        warn("\n  ".join(wrap(warning, WIDTH - len("warning: "))))


def show_error(message: str) -> None:
    warn(message, "error")
    if "--json" in sys.argv[1:]:  # it may be the options that could not be read
        with suppress(JudgeError):
            emit_json({"error": message})


def remark(text: str) -> None:
    """Print a word on progress, apart from the report. Users' text in it is already safe."""
    _write(sys.stderr, text)


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    wanted = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    try:
        stream.write(f"{text if wanted else unpaint(text)}\n")
        stream.flush()
    except OSError as error:
        # Or the interpreter would fail again as it flushes on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if stream is sys.stdout and not isinstance(error, BrokenPipeError):
            raise JudgeError(f"cannot write the output: {error.strerror}") from None


def read_stdin(most_mib: int) -> bytes:
    if sys.stdin is None:
        raise InputError("there is no standard input to read")
    data = sys.stdin.buffer.read((most_mib << 20) + 1)
    if len(data) > most_mib << 20:
        raise InputError(f"standard input is larger than the limit of {most_mib} MiB")
    return data


def require_replaceable(path: Path) -> None:
    """A report replaces only an earlier report, or an empty file."""
    try:
        if not path.is_file():
            return
        with path.open("rb") as file:
            start = file.read(1024)
    except OSError as error:
        raise InputError(f"cannot write it: {error.strerror}", path) from None
    if start and not re.match(_REPORT_START, start):
        raise InputError("this is no report, so none replaces it; choose another name", path)


def write_file(path: Path, text: str) -> None:
    require_replaceable(path)
    write_bytes(path, text.encode(errors="backslashreplace"))


def write_bytes(path: Path, data: bytes) -> None:
    """A write that fails leaves the file as it was."""
    from judge.workspace.writing import replace_files

    try:
        if path.is_symlink() or (path.exists() and not path.is_file()):
            path.write_bytes(data)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_files({path: data})
    except OSError as error:
        raise InputError(f"cannot write it: {error.strerror}", path) from None
