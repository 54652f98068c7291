"""The confined side of hooks.py: imports a problem's hooks, and calls them when it is asked to.

It runs in a new interpreter, so it imports little. A request is marshalled, and a reply is JSON.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import json
import marshal
import os
import site
import sys
from collections.abc import Callable, Mapping
from random import Random
from time import process_time
from types import ModuleType

from judge.model.errors import InvalidCase, WrongAnswer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PACKAGE = os.path.dirname(os.path.dirname(__file__))
_SEVERAL_S = 0.1


class _NotData(Exception):
    pass


class WorkerLine:
    """To the worker. What it sends are the sandbox's frames."""

    def __init__(self, control: int, requests: int, replies: int) -> None:
        self.control, self._replies = control, replies
        self._requests = open(requests, "rb")  # noqa: SIM115 - for the life of the process
        self.encode = json.JSONEncoder(default=_plain, separators=(",", ":")).encode

    def receive(self) -> Any:
        size = int.from_bytes(self._requests.read(4), "little")
        return marshal.loads(self._requests.read(size)) if size else os._exit(0)

    def send(self, *message: object) -> None:
        try:
            body = self.encode(message).encode()
        except (TypeError, ValueError, RecursionError) as error:
            raise _NotData(error) from None
        unsent = memoryview(b"JDG1" + len(body).to_bytes(4, "little") + body)
        while unsent:
            unsent = unsent[os.write(self._replies, unsent) :]


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):  # numpy's arrays and numbers
        return value.tolist()
    if isinstance(value, range):
        return list(value)
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "__float__"):
        return float(value)
    raise TypeError(f"it holds a {type(value).__name__}")


def _load(_: WorkerLine, hook: str, path: str, source: bytes) -> object:
    """The names that it sets, and a generator's unchecked constraints."""
    module = sys.modules[hook] = ModuleType(hook)
    module.__file__ = path
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    asked = ("validate", "check_args", "generate", "play", "describe", "NEEDS_EXPECTED")
    listed = vars(module).get("UNCHECKED_CONSTRAINTS") or ()
    sentences = listed if isinstance(listed, list | tuple) else [listed]
    return [name for name in asked if vars(module).get(name)], list(map(str, sentences))


def _check_args(_: WorkerLine, args: object) -> None:
    sys.modules["validator"].check_args(args)


def _validate(_: WorkerLine, *given: object) -> object:
    return sys.modules["validator"].validate(*given)


def _generate(_: WorkerLine, seed: int, size: int, options: dict[str, Any]) -> object:
    return sys.modules["generator"].generate(Random(seed), size, **options)


def _record(_: WorkerLine, seed: int | None, script: list[Any], size: int) -> object:
    from judge.grading.draws import Draw, Overdrawn, RecordingRandom

    rng = RecordingRandom(seed, map(Draw._make, script))
    try:
        return sys.modules["generator"].generate(rng, size), rng.draws
    except Overdrawn:
        return None


def _play(line: WorkerLine, seed: int, options: dict[str, Any], setup: bytes) -> object:
    from judge.grading.hook_caller import Caller

    caller = Caller(line.send, line.receive, line.control, setup)
    return caller.play(lambda call: sys.modules["referee"].play(call, Random(seed), **options))


def _describe(_: WorkerLine, calls: object, seed: int, options: dict[str, Any]) -> object:
    return sys.modules["viewer"].describe(calls, Random(seed), **options)


def _several(line: WorkerLine, name: str, requests: list[Any]) -> object:
    """Each result becomes JSON at once, since the next call might change it."""
    results, deadline = [], process_time() + _SEVERAL_S
    for arguments in requests:
        results.append(line.encode(_ACTIONS[name][0](line, *arguments)))
        if process_time() > deadline:
            raise TimeoutError
    return f"[{','.join(results)}]"


# With the exception that is an answer to each, and no failure.
_ACTIONS: dict[str, tuple[Callable[..., object], tuple[type[Exception], ...]]] = {
    "load": (_load, ()),
    "check_args": (_check_args, (InvalidCase,)),
    "validate": (_validate, (WrongAnswer,)),
    "generate": (_generate, ()),
    "record": (_record, ()),
    "several": (_several, ()),
    "play": (_play, (WrongAnswer,)),
    "describe": (_describe, ()),
}


def _stop(*_: object) -> None:
    raise KeyboardInterrupt  # which a hook's own `except Exception` does not swallow


def _explain(error: BaseException) -> tuple[str, str]:
    import traceback

    def is_ours(name: str) -> bool:
        ours = name.startswith(f"{_PACKAGE}/") and not name.startswith(f"{_PACKAGE}/bundled/")
        return ours or name.startswith("<frozen")

    frames = [f for f in traceback.extract_tb(error.__traceback__) if not is_ours(f.filename)]
    trace = "".join(
        f"{os.path.basename(frame.filename)}:{frame.lineno} in {frame.name}\n  {frame.line}\n"
        for frame in frames[-12:]
    )
    return "".join(traceback.format_exception_only(error)).strip(), trace


def serve() -> None:
    line = WorkerLine(*map(int, sys.argv[-3:]))
    own_folder, others = line.receive()
    sys.path[:] = [own_folder, *sys.path, *others]
    site.setquit()
    _signal.signal(_signal.SIGXCPU, _stop)
    while True:
        name, *arguments = line.receive()
        action, rejection = _ACTIONS[name]
        try:
            line.send("returned", action(line, *arguments))
        except rejection as error:
            line.send("rejected", str(error))
        except _NotData as error:
            line.send("not data", str(error))
        except BaseException as error:
            line.send("raised", *_explain(error))
