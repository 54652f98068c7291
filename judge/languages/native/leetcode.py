"""C++ classes as LeetCode compiles them."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

from judge.languages.native.compilation import driver_source
from judge.languages.native.cpp import (
    CppCompilation,
    build_as_on_site,
    explain_class,
    glue_around,
    wire_type,
)
from judge.languages.native.syntax import leetcode_class
from judge.languages.runner import CompileError, Runner, Submission
from judge.languages.steps import Operation, steps_for
from judge.languages.submit_region import as_submitted
from judge.model.interfaces import Interface

_RECENT_STANDARD = re.compile(r"-std=\w+\+\+(?:1[7z]|2\w)")
_EVERY_TYPE = ("#define JUDGE_ARRAYS", "#define JUDGE_STRINGS")
_OWN_NODE = re.compile(r"redefinition of \W(?:struct |class )?(ListNode|TreeNode)\W")
_EXPLICIT_THIS = re.compile(r"(\[[^\[\]\n]*\]\s*\(\s*)this(?=\s+(?:auto|const)\b)")
# GCC's lambdas cannot capture most arrays of variable size, as in `int memo[n][n]`.
_NEEDS_CLANG = re.compile(r"variably-modified|variable-sized?|::~<lambda>|internal compiler error")


class _Compilation(CppCompilation):
    def build(self, folder: Path) -> None:
        glue, own_nodes = _glue(self.submission.problem.interface), set[str]()
        flags = [] if any(map(_RECENT_STANDARD.fullmatch, self.flags)) else ["-std=gnu++2a"]
        while True:
            defines = "".join(f"#define JUDGE_OWN_{name}\n" for name in own_nodes)
            try:
                return self.compile_cpp(folder, defines + driver_source("site.h"), glue, flags)
            except CompileError as error:
                if own_nodes.issuperset(found := _OWN_NODE.findall(str(error))):
                    raise CompileError(self._explain(str(error))) from None
                own_nodes.update(found)

    def _explain(self, errors: str) -> str:
        interface = self.submission.problem.interface
        expected = leetcode_class(interface.class_name, interface.declarations)
        flaw = "lacks a public method or a constructor that fits"
        return explain_class(self, errors, flaw, expected)


def _glue(interface: Interface) -> str:
    operations = steps_for(interface).operations
    lines = ["namespace judge_glue {"]
    lines += [
        f"JUDGE_METHOD(Method{index}, {each.declared.method})"
        for index, each in enumerate(operations[1:], 1)
    ]
    types = ", ".join(_operation_type(*each) for each in enumerate(operations))
    lines += [
        'extern "C" __attribute__((visibility("default"))) void judge_call(judge_host *given) {',
        f"run_steps<class ::{interface.class_name}, {types}>(given); }} }}",
    ]
    code = driver_source("leetcode_values.cpp") + driver_source("leetcode_steps.cpp")
    own_names = {each.declared.method for each in operations} | {"ListNode", "TreeNode"}
    return glue_around(code + "\n".join(lines), own_names, _EVERY_TYPE)


def _operation_type(index: int, operation: Operation) -> str:
    hidden, passed = (
        ", ".join(map(wire_type, types))
        for types in (operation.hidden, operation.declared.types[1:])
    )
    return (
        f"Operation<{f'Method{index}' if index else 'Constructor'}, {wire_type(operation.answer)}, "
        f"{operation.holder}, {int(operation.counted)}, Types<{hidden}>, Types<{passed}>>"
    )


def _without_explicit_this(source: str) -> str:
    return _EXPLICIT_THIS.sub(r"judge_glue::Recursive() % \1", source)


def _build_with_clang(submission: Submission, errors: str) -> Runner:
    if submission.tool.command or not shutil.which("clang++"):
        raise CompileError(f"{errors}\nLeetCode's compiler, clang++, may accept this")
    clang = replace(submission.tool, command="clang++")
    toolchain = submission.toolchain.with_tool(submission.solution.language, clang)
    return build_as_on_site(_Compilation, replace(submission, toolchain=toolchain))


def build(submission: Submission) -> Runner:
    submitted = as_submitted(submission, _without_explicit_this)
    try:
        runner = build_as_on_site(_Compilation, submitted)
    except CompileError as error:
        if not _NEEDS_CLANG.search(str(error)):
            raise
        runner = _build_with_clang(submitted, str(error))
    runner.codec = steps_for(submission.problem.interface)
    return runner
