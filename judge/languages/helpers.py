"""Helper programs, such as checkers. One may be a stranger's code, so it is always confined.

A built helper is the same kind of Runner as a solution that is a whole program.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path, PurePath

import webencodings

from judge.languages import scripts, wire
from judge.languages.cache import cached_files
from judge.languages.executable import ExecutableRunner
from judge.languages.imports import local_files
from judge.languages.runner import CompileError, Runner, Submission
from judge.languages.table import build
from judge.model.errors import JudgeError
from judge.model.frozen import frozen
from judge.model.interfaces import Program
from judge.model.languages import BINARY, Language, by_suffix, language_of, with_bundled
from judge.model.problem import MIB, Limits, Problem, Solution
from judge.model.results import BuildFailure
from judge.model.toolchain import Tool, Toolchain, flag_folders
from judge.sandbox.policy import Budget, Facts, Invocation
from judge.sandbox.process import Process

_MAX_FILE_MIB = 256
_FAILURES = (wire.CRASH, wire.THREAD_CRASH, wire.OUT_OF_MEMORY, wire.UNFIT)


@frozen
class HelperResult:
    facts: Facts
    # What ended it, if that was an uncaught exception or a lack of memory and not its own choice.
    exception: str = ""
    traceback: str = ""


def finish(process: Process) -> HelperResult:
    """Wait for the end of what `Runner.start_program` started."""
    report = ""
    while frame := process.receive():
        if frame[0] in _FAILURES and not report:
            report = frame[wire.REPLY.size :][:20_000].decode(errors="replace") or "it failed"
    return HelperResult(process.finish(), *report.split("\0")[:2])


def run_helper(runner: Runner, given: Invocation) -> HelperResult:
    """To its end, within the limits that it was built with."""
    time = runner.submission.limits.time
    budget = Budget(time, time + 1, runner.resident_limit, _MAX_FILE_MIB * MIB)
    try:
        return finish(runner.start_program(budget, given))
    except BaseException:
        runner.close()  # its process may still be running
        raise


def run_each(
    path: Path, runs: Iterable[Invocation], toolchain: Toolchain, limits: Limits
) -> Iterator[Facts]:
    """Builds it once. Raises JudgeError at the first run that fails."""
    with closing(build_helper(path, toolchain, limits)) as runner:
        for result in (run_helper(runner, given) for given in runs):
            if cause := why_failed(result, 0):
                raise JudgeError(f"{path.name} {cause}")
            yield result.facts


def why_failed(result: HelperResult, *good_codes: int) -> str:
    """Words that follow its name, or nothing if it exited with one of these codes."""
    facts, code = result.facts, result.facts.exit_code
    if facts.breach:
        return f"went over its limit of {facts.breach.limit}"
    if code in good_codes:
        return ""
    said = result.exception or (facts.stderr or facts.stdout)[-500:].decode(errors="replace")
    last_words = said.strip().rpartition("\n")[2]
    wanted = " or ".join(map(str, good_codes))
    ending = f"exited with {code}, not {wanted}" if code >= 0 else f"died of signal {-code}"
    return f"{ending}: {last_words}" if last_words else ending


def build_helper(path: Path, toolchain: Toolchain, limits: Limits) -> Runner:
    """From a source file, an executable, or a folder of sources or scripts. Close it after use.

    Raises JudgeError, since a helper is the problem's own code.
    """
    try:
        copy, files = private_copy(path)
        entry, *others = (
            (sources_of(files, toolchain.languages) or ["run"]) if path.is_dir() else [path.name]
        )
        content = files.get(entry, b"")
        language = _language(entry, toolchain.languages)
        if not language and not path.is_dir() and re.match(rb"#!.*python(?!2)", content):
            language = "python"
        submission = Submission(
            Problem(path.name, path, "", Program(), site="topcoder"),  # the most lenient rules
            Solution(copy / entry, _text(content) if language else "", language),
            limits,
            _toolchain_for(language, copy, toolchain),
            tuple(copy / name for name in others),
        )
        return _build(submission, files, is_folder=path.is_dir())
    except (CompileError, ValueError, OSError) as error:
        raise JudgeError(_explain(path, error)) from None


def private_copy(path: Path) -> tuple[Path, dict[str, bytes]]:
    """The folder that a helper runs from, since no confined process may read a problem's files."""
    files = files_of(path)
    return cached_files("helper-source", files), files


def _build(submission: Submission, files: dict[str, bytes], is_folder: bool) -> Runner:
    path = submission.solution.path
    if submission.solution.language:
        if isinstance(built := build(submission), BuildFailure):
            raise CompileError(built.message.replace(f"{path.parent}/", ""))
        return built
    if is_folder or files[path.name].startswith(b"#!"):
        return scripts.build(submission, files)
    if files[path.name].startswith(BINARY):
        return ExecutableRunner(submission, [str(path)])
    suffixes = ", ".join(by_suffix(submission.toolchain.languages))
    raise ValueError(f"it is not an executable, and its name does not end in {suffixes}")


def _explain(path: Path, error: Exception) -> str:
    text = (error.strerror if isinstance(error, OSError) else "") or str(error)
    lines = text.splitlines()
    if re.search(r"testlib\.h\W+(?:No such file|file not found)", text):
        return (
            f"{path.name} needs testlib.h; put that beside it, or name it with --include. "
            "The judge does not bring it: get it from https://github.com/MikeMirzayanov/testlib"
        )
    cause = next((line for line in lines if "error" in line), lines[0])
    return f"cannot build {path.name}: {cause}" + (f"\n{text}" if len(lines) > 1 else "")


def files_of(path: Path) -> dict[str, bytes]:
    return scripts.read_files(path) if path.is_dir() else with_neighbours(path)


def with_neighbours(path: Path) -> dict[str, bytes]:
    """A file, with the sources and headers in or under its folder that it uses."""
    if path.stat().st_size > _MAX_FILE_MIB * MIB or not path.is_file():
        raise ValueError(f"it is not a file of at most {_MAX_FILE_MIB} MiB")
    files, home = {path.name: path.read_bytes()}, path.absolute().parent.resolve()
    if files[path.name].startswith(BINARY):
        return files
    # A script with no suffix may be in Python.
    solution = Solution(path, _text(files[path.name]), _language(path.name, ()) or "python")
    for each in local_files(solution, Toolchain(named_alone=True)):
        if each.is_relative_to(home):
            files[each.relative_to(home).as_posix()] = each.read_bytes()
    return dict(sorted(files.items()))


def _text(content: bytes) -> str:
    """As a solution is read."""
    text: str = webencodings.decode(content, "utf-8", errors="surrogateescape")[0]
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _toolchain_for(language: str, copy: Path, given: Toolchain) -> Toolchain:
    """The user's compiler and libraries serve a helper too, but not flags meant for solutions."""
    tool = given.tool(language)
    libraries = flag_folders([*(tool.flags or ()), *(given.added.flags or ())])
    toolchain = replace(given, includes=(copy, *given.includes, *libraries), debug=False)
    # Its neighbours are in the copy, where Python has to be told of them.
    toolchain = replace(toolchain, added=Tool(), env=(), named_alone=language == "python")
    return toolchain.with_tool(language, Tool(tool.command))


def _language(name: str, own: Collection[Language]) -> str:
    return "cpp" if name.endswith((".C", ".c++")) else language_of(PurePath(name), own)


def sources_of(names: Collection[str], own: Collection[Language] = ()) -> list[str]:
    """A folder's files to compile or start, the entry first, or none if it has its own scripts.

    Raises ValueError with words that follow "that".
    """
    if "build" in names or "run" in names:
        return []
    found = {name: _language(name, own) for name in names}
    # Scripts often lie beside the program that they test or generate.
    ranked = sorted(with_bundled(own).values(), key=lambda each: "flags" not in each.settings)
    language = next((each for each in ranked if each.name in found.values()), None)
    if language is None:
        raise ValueError("is in no language that the judge knows, and has no build or run script")
    family = (language.name, "c") if language.name == "cpp" else (language.name,)
    sources = [name for each in family for name in names if found[name] == each]
    entries = sorted(
        name for name in sources if name.rpartition(".")[0] in ("__main__", "main", "Main")
    )
    entries = [name for name in entries if found[name] == language.name]
    if "flags" in language.settings:  # it is compiled
        return list(dict.fromkeys(entries + sources))
    if not entries and len(sources) > 1:
        raise ValueError(f"has several {language.title} files and no __main__ or main")
    return (entries or sources)[:1]
