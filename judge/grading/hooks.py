"""Calls a problem's own Python code, which runs confined. Whatever comes back is checked."""

import json
import math
import reprlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from judge.grading.outcome import Judgement
from judge.model.errors import InvalidCase, JudgeError, WrongAnswer
from judge.model.problem import Problem
from judge.model.toolchain import Toolchain
from judge.model.values import Args, Value
from judge.model.verdict import Verdict
from judge.sandbox.policy import Breach
from judge.workspace.text import encode, read_text

if TYPE_CHECKING:  # most problems have no hooks, and start sooner without these
    from judge.grading.draws import RecordingRandom
    from judge.grading.hook_process import HookProcess

# It is offered each message first, and says whether it has dealt with it.
Serve = Callable[[Any], bool] | None


class HookError(JudgeError):
    """The problem's own code failed."""

    def __init__(self, message: str, trace: str = "", hung: bool = False) -> None:
        super().__init__(message, trace, hung)
        self.judgement = Judgement(Verdict.JE, message, trace, hung=hung)

    def __str__(self) -> str:
        return f"{self.judgement.message}\n{self.judgement.traceback}".strip()


class Hooks:
    """One problem's hooks. Their process starts at the first use, and again if one ends it."""

    def __init__(self, problem: Problem, toolchain: Toolchain, **edited: str) -> None:
        """`edited` holds sources, by hook, that stand in for the files."""
        self.problem, self._toolchain, self._edited = problem, toolchain, edited
        self._process: HookProcess | None = None
        # By hook: which of the names that we use it sets, and its unchecked constraints.
        self._loaded: dict[str, tuple[list[str], list[str]]] = {}
        self._valid: Args | None = None  # stress and grading both check the same arguments
        self._made: dict[tuple[int, int], Args] = {}  # valid inputs, by seed and size
        self._works_ahead = True

    def start(self) -> "HookProcess":
        if not self._process:
            from judge.grading.hook_process import HookProcess

            self._process = HookProcess(self.problem, self._toolchain)
        return self._process

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process, self._loaded = None, {}

    def restart_clock(self) -> None:
        if self._process:
            self._process.restart_clock()

    def defines(self, hook: str, name: str) -> bool:
        return name in self._load(hook)[0]

    @property
    def unchecked_constraints(self) -> tuple[str, ...]:
        return tuple(map(str, self._load("generator")[1]))

    def _load(self, hook: str) -> tuple[list[str], list[str]]:
        if hook in self.problem.hooks and hook not in self._loaded:
            from judge.grading.hook_process import open_to_hooks

            path = self.problem.folder / f"{hook}.py"
            if path.is_symlink() and not any(
                map(path.resolve().is_relative_to, open_to_hooks(self.problem))
            ):
                raise HookError(f"{path.name} is a link to a file that hooks may not read")
            source = self._edited.get(hook) or read_text(path)
            match self._ask(hook, ("load", hook, str(path), encode(source))):
                case [list(names), list(sentences)]:
                    self._loaded[hook] = names, sentences
        return self._loaded.get(hook, ([], []))

    def _require(self, hook: str, function: str) -> None:
        if not self.defines(hook, function):
            raise HookError(f"{hook}.py has no function {function}")

    def _ask(
        self,
        hook: str,
        request: tuple[Any, ...],
        rejection: type[Exception] | None = None,
        serve: Serve = None,
    ) -> Any:
        process = self.start()
        try:
            process.tell(request)
            while (message := process.listen()) and serve and serve(message):
                pass
        except BaseException:
            self.close()  # it is still at work
            raise
        match None if process.breach else message:
            case ["returned", value]:
                return value
            case ["rejected", str(reason)] if rejection:
                raise rejection(reason)
            case ["not data", str(cause)]:
                raise HookError(f"{hook}.py must return JSON data: {cause[:300]}")
            case ["raised", str(summary), str(trace)]:
                last_line = summary.rpartition("\n")[2][:300]
                raise HookError(f"{hook}.py raised {last_line}", trace[-4000:] + summary[:2000])
        error = self._why_ended(hook, process, message)
        self.close()
        raise error

    def _why_ended(self, hook: str, process: "HookProcess", last_message: Any) -> HookError:
        if process.breach in (Breach.CPU, Breach.WALL):
            cause = f"{hook}.py did not finish in {self.problem.limits.hooks:g} s"
            match last_message:
                case ["raised", _, str(trace)]:
                    return HookError(cause, f"{trace[-4000:]}stopped here", hung=True)
            return HookError(cause, hung=True)
        if process.breach is Breach.GARBLED or (code := process.exit_code) is None:
            return HookError(f"{hook}.py wrote to the judge's own descriptor")
        if process.breach:
            return HookError(f"{hook}.py went over its limit of {process.breach.limit}")
        how = f"exited with status {code}" if code >= 0 else f"was killed by signal {-code}"
        return HookError(f"{hook}.py {how}")

    @property
    def validates(self) -> bool:
        if self.defines("validator", "validate"):
            return True
        if "validator" in self.problem.hooks and not self.defines("validator", "check_args"):
            raise HookError("validator.py has no function validate")
        return False

    def check_args(self, args: Args) -> None:
        """Raises InvalidCase."""
        if self.defines("validator", "check_args") and (args := _texts(args)) != self._valid:
            self._ask("validator", ("check_args", args), InvalidCase)
            self._valid = args

    def validate(self, args: Args, answer: Value, expected: Value) -> Judgement:
        return self._judge("validator", ("validate", _texts(args), _text(answer), _text(expected)))

    def _judge(self, hook: str, request: tuple[Any, ...], serve: Serve = None) -> Judgement:
        self._require(hook, request[0])
        try:
            score = self._ask(hook, request, WrongAnswer, serve)
        except WrongAnswer as wrong:
            return Judgement(Verdict.WA, str(wrong) or f"the {hook} rejected the answer")
        return Judgement(Verdict.AC, score=_as_score(hook, score))

    def generate(self, seed: int, /, **options: Any) -> Args:
        self._require("generator", "generate")
        size = options.pop("size", self.problem.default_size)
        if not options and (made := self._made.pop((seed, size), None)):
            self._valid = made
            return made
        return self._as_args(self._ask("generator", ("generate", seed, size, options)))

    def generate_ahead(self, wanted: Sequence[tuple[int, int]]) -> None:
        """Makes and checks inputs for these seeds and sizes at once, which saves round trips.

        If that is slow or fails, each is asked for in its turn from then on.
        """
        if not self._works_ahead:
            return
        try:
            self._require("generator", "generate")
            text = self._ask("generator", ("several", "generate", [(*x, {}) for x in wanted]))
            made = list(map(self._as_args, json.loads(text)))
            if self.defines("validator", "check_args"):
                self._ask("validator", ("several", "check_args", [(x,) for x in made]))
            self._made = dict(zip(wanted, made, strict=True))
        except (HookError, ValueError, TypeError, RecursionError):
            self._works_ahead = False

    def generate_recorded(self, rng: "RecordingRandom", size: int) -> Args:
        """The generator draws from a copy of `rng`, whose draws come back."""
        self._require("generator", "generate")
        request = "record", rng.first_seed, list(map(tuple, rng.script)), size
        match self._ask("generator", request):
            case [args, rows] if rng.take_draws(rows):
                return self._as_args(args)
        raise HookError("generator.py drew too often")

    def _as_args(self, made: object) -> Args:
        try:
            return self.problem.interface.conform_args(made)
        except ValueError as error:
            raise HookError(f"generator.py returned bad arguments: {error}") from None

    def play(self, seed: int, options: Mapping[str, Any], setup: bytes, serve: Serve) -> Judgement:
        """`setup` is for hook_caller.py, whose messages go to `serve`."""
        return self._judge("referee", ("play", seed, dict(options), setup), serve)

    def describe(self, calls: list[dict[str, Any]], seed: int, options: Mapping[str, Any]) -> Any:
        if not self.defines("viewer", "describe"):
            return None
        return self._ask("viewer", ("describe", calls, seed, dict(options)))


def _as_score(hook: str, score: object) -> float | None:
    if score is None:
        return None
    # `return answer == expected` must not pass for a score of 0.
    with suppress(OverflowError):
        if isinstance(score, int | float) and not isinstance(score, bool) and math.isfinite(score):
            return score
    raise HookError(
        f"{hook}.py returned {reprlib.repr(score)}; it should return a finite score or None, "
        "and raise judge.WrongAnswer to reject"
    )


def _text(value: Value) -> Value:
    return value.decode(errors="replace") if isinstance(value, bytes) else value


def _texts(args: Args) -> Args:
    return {name: _text(value) for name, value in args.items()}
