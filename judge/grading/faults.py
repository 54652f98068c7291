"""Turns the sandbox's facts, and a driver's report of a failure, into a verdict."""

import re
import signal

from judge.grading.outcome import Judgement
from judge.languages import wire
from judge.languages.runner import Runner
from judge.model.problem import MIB
from judge.model.verdict import Verdict
from judge.sandbox.confined import stack_cap
from judge.sandbox.policy import MAX_THREADS, Breach, Budget, Facts
from judge.sandbox.scratch import MAX_ENTRIES

_SIGNALS = {
    signal.SIGSEGV: "invalid memory access",
    signal.SIGABRT: "aborted",
    signal.SIGFPE: "arithmetic error, such as a division by zero",
    signal.SIGILL: "illegal instruction, as from a function that does not return its value",
    signal.SIGBUS: "invalid memory access",
    signal.SIGSYS: "the sandbox refused a system call",
}
_REFUSED = (
    r"PermissionError|Permission denied|Operation not permitted|Function not implemented"
    r"|AccessDeniedException|gaierror|UnknownHostException"
)
_ACTIONS = (
    (r"(?i)socket|urlopen|gaierror|UnknownHost", "opening a socket"),
    (
        r"(?i)subprocess|multiprocessing|fork|spawn|popen|\bexec[lv]|java.lang.Process",
        "starting a process",
    ),
    (r"\bkill", "signalling another process"),
    (r"chmod|chown|utime|xattr|shutil", "changing a file's mode, owner, times or attributes"),
)
_REFUSED_FILE = (
    r"(?:denied|permitted): b?['\"](.*?)['\"]|Exception: (.*) \(Permission denied\)"
    r"|AccessDeniedException: (.*)"
)
_NATIVE_CAUSE = (
    r"SUMMARY: (\w+Sanitizer.*)|(\S+: runtime error: .*)|(Assertion .* failed)"
    r"|after throwing an instance of (.*(?:\n +what\(\):.*)?)"
)


GARBLED = Judgement(Verdict.RE, "the solution wrote to the judge's own descriptor")


def reported_fault(kind: int, payload: bytes, runner: Runner) -> Judgement:
    """What a driver said went wrong. A forged one can only choose among ways to fail."""
    text = payload[:20_000].decode(errors="replace")
    if kind == wire.WRONG_TYPE:
        subject = "answer" if text.startswith("[") else "the answer"
        promise = runner.submission.problem.interface.promise
        message = f"wrong type: {subject}{text}" + (f", but {promise}" if promise else "")
        return Judgement(Verdict.WA, _with_cause(message, runner.hint(message)))
    if kind == wire.OUT_OF_MEMORY:
        return Judgement(Verdict.MLE, f"out of memory ({text}); {_memory_limit(runner)}")
    if kind == wire.UNFIT:
        return Judgement(Verdict.CE, text)
    if kind not in (wire.CRASH, wire.EXITED):
        return GARBLED
    summary, trace, innermost = [*text.split("\0"), "", ""][:3]
    cause = _refusal(summary, trace, innermost) or runner.hint(summary)
    return Judgement(Verdict.RE, _with_cause(summary, cause), trace)


def _with_cause(message: str, cause: str) -> str:
    return f"{message} ({cause})" if cause else message


def _refusal(summary: str, trace: str, innermost: str) -> str:
    if not re.search(_REFUSED, summary):
        return ""
    path = re.search(_REFUSED_FILE, summary)
    # The line of code, the exception's type and the library. A path could say anything.
    code = re.sub(r"\".*?\"|'.*?'", "", "".join(trace.splitlines()[-2:-1]))
    context = " ".join([code, summary.partition(":")[0], *innermost.split("/")[-2:]])
    if path and "denied" in summary.lower():
        return f"the sandbox refused access to {path[path.lastindex or 0]}"
    action = next((name for pattern, name in _ACTIONS if re.search(pattern, context)), "this call")
    return f"the sandbox refused {action}"


def _memory_limit(runner: Runner) -> str:
    return f"the limit is {runner.submission.limits.memory:g} MiB"


def _size(size: float) -> str:
    return f"{size / MIB:.4g} MiB" if size >= MIB else f"{size / 1024:.4g} KiB"


def breach_fault(breach: Breach, budget: Budget, runner: Runner, trace: str) -> Judgement:
    late = "asleep or blocked" if budget.wall_s > budget.cpu_s else "still running"
    verdict, message = {
        Breach.CPU: (Verdict.TLE, f"over the time limit of {budget.cpu_s:g} s"),
        Breach.WALL: (Verdict.TLE, f"{late} past the wall limit of {budget.wall_s:g} s"),
        Breach.MEMORY: (Verdict.MLE, f"out of memory; {_memory_limit(runner)}"),
        Breach.PRINTED: (Verdict.OLE, f"printed more than {_size(budget.printed_bytes)}"),
        Breach.REPLY: (Verdict.OLE, f"the answer is over {_size(budget.reply_bytes)}"),
        Breach.SCRATCH: (Verdict.OLE, f"wrote over 64 MiB, or over {MAX_ENTRIES} files"),
        Breach.THREADS: (Verdict.RE, f"started more than {MAX_THREADS} threads"),
        Breach.GARBLED: (GARBLED.verdict, GARBLED.message),
    }[breach]
    return Judgement(verdict, message, trace)


def exit_fault(facts: Facts, runner: Runner, place: str, trace: str) -> Judgement:
    """The process ended badly, or before it had answered. `place` is the line where, if known."""
    printed = (facts.stdout[-20_000:] + facts.stderr[-20_000:]).decode(errors="replace")
    if facts.exit_code >= 0:
        early = " instead of returning" if runner.submission.problem.class_name else ""
        message = f"exited with status {facts.exit_code}{early}"
    else:
        number = -facts.exit_code
        name = next((known.name for known in signal.Signals if known == number), f"signal {number}")
        meaning = next((f" ({text})" for known, text in _SIGNALS.items() if known == number), "")
        message = f"killed by {name}{meaning}" + (f" at {place}" if place else "")
    if cause := re.search(_NATIVE_CAUSE, printed):
        words = " ".join(cause[cause.lastindex or 0].split())[:300]
        # The status is a sanitizer's, not the solution's.
        message = words if facts.exit_code > 0 else f"{message}: {words}"
    if facts.exit_code == -signal.SIGSEGV and (cap := stack_cap()) < runner.submission.memory_bytes:
        message += f" (this shell's `ulimit -Hs` caps the stack at {_size(cap)})"
    if re.search(_REFUSED, printed[-1000:]):
        message += " (after the sandbox refused a call; see its output)"
    said = facts.stderr[-20_000:].decode(errors="replace")
    return Judgement(Verdict.RE, _with_cause(message, runner.hint(said)), trace)
