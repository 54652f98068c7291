"""Programs that say whether an input keeps the problem's constraints."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from judge.grading.helper import Helper, Helpers
from judge.grading.kattis import ACCEPTED_CODE
from judge.languages.cache import cached
from judge.languages.helpers import files_of, run_helper, why_failed
from judge.languages.runner import Runner
from judge.model.errors import InputError, InvalidCase
from judge.model.notes import Note, NoteKind
from judge.model.problem import Case, FileCase, Problem
from judge.sandbox.policy import Invocation


class InputValidator:
    """It reads an input among its own files, and accepts it as testlib's or Kattis's do."""

    valid_codes: tuple[int, ...] = (0, ACCEPTED_CODE)
    why_unused: Note | None = None

    def __init__(self, helper: Helper, flags: Mapping[str, Sequence[str]]) -> None:
        """`flags` are by case, with the usual ones under ""."""
        self.helper, self._flags = helper, flags

    @cached_property
    def _files(self) -> dict[str, bytes]:
        return files_of(self.helper.path)

    def check(self, given: bytes, case: Case | None, runner: Runner | None = None) -> None:
        """Raises InvalidCase. A file that has passed is not tried again, as that may be slow."""
        flags = self._flags.get(case.id if case else "", self._flags.get("", ()))

        def run(_: Path | None = None) -> None:
            result = run_helper(runner or self.helper.runner, Invocation(flags, given, self._files))
            if cause := why_failed(result, *self.valid_codes):
                if result.facts.breach:
                    raise self.helper.error(cause, result)
                raise InvalidCase(f"{self.helper.path.name} {cause}")

        if not isinstance(case, FileCase):
            return run()
        digests = [sha256(content).digest() for content in (given, *self._files.values())]
        cached("valid", (digests, flags, self.valid_codes), run)
        return None


class PackageValidator(InputValidator):
    """One that does not build here is passed over, since a contestant cannot mend a package."""

    valid_codes = (ACCEPTED_CODE,)

    def check(self, given: bytes, case: Case | None, runner: Runner | None = None) -> None:
        try:
            if not self.why_unused:
                super().check(given, case, runner)
        except InputError as error:
            cause = error.cause.partition("\n")[0]
            self.why_unused = Note(NoteKind.LEFT_OUT, f"An input validator is not run: {cause}")


def input_validators(problem: Problem, helpers: Helpers) -> list[InputValidator]:
    own = [InputValidator(helpers.get(x), {}) for x in [problem.input_validator] if x]
    listed = problem.interface.input_validators.items()
    return own + [PackageValidator(helpers.get(problem.folder / x), flags) for x, flags in listed]
