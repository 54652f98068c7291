"""Java classes as LeetCode compiles them."""

import re
from pathlib import Path

from judge.languages.java.runner import build_class
from judge.languages.java.syntax import leetcode_class
from judge.languages.runner import CompileError, Runner, Submission
from judge.languages.steps import Operation, steps_for
from judge.languages.submit_region import as_submitted

_PACKAGES = "util util.concurrent util.concurrent.atomic util.function util.regex util.stream math"
_IMPORTS = "".join(f"import java.{package}.*; " for package in _PACKAGES.split())
# The site's classes are in no package, so only a solution in none can see them.
_ELSEWHERE = re.compile(
    r"^[ \t]*(?:package[ \t]+[\w.]+|import[ \t]+[\w.]+\.(?:ListNode|TreeNode|Pair))[ \t]*;",
    re.MULTILINE,
)
_TOO_NEW = re.compile(
    r"'_' used as an identifier|preview feature"
    r"|symbol: +method (?:(?:get|add|remove)(?:First|Last)|reversed|clamp|ceilDiv)\("
)


def _with_imports(source: str) -> str:
    """On the first line, so that the others keep their numbers."""
    return _IMPORTS + _ELSEWHERE.sub("", source)


def _describe(operation: Operation) -> str:
    """As Caller.java reads it."""
    fields = operation.answer, operation.holder, operation.counted, len(operation.hidden)
    return " ".join(map(str, [operation.declared.method, *fields, *operation.inputs]))


def build(submission: Submission) -> Runner:
    interface = submission.problem.interface
    steps = steps_for(interface)
    try:
        runner = build_class(
            as_submitted(submission, _with_imports),
            calls="\n".join(map(_describe, steps.operations)),
            usage=leetcode_class(interface.class_name, interface.declarations),
            library={
                path.name: path.read_text("utf-8")
                for path in sorted(Path(__file__).with_name("site").glob("*.java"))
            },
        )
    except CompileError as error:
        hint = "\nthis may need a newer JDK; LeetCode's is 21 or later"
        message = str(error).replace(_IMPORTS, "")
        raise CompileError(message + hint * bool(_TOO_NEW.search(message))) from None
    runner.codec = steps
    return runner
