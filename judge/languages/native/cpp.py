"""C++ classes and programs."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from judge.languages.cache import cached_files
from judge.languages.native.compilation import Compilation, driver_source
from judge.languages.native.precompiled import Header, flags_to_use, opening_of
from judge.languages.native.runner import build_runner
from judge.languages.native.syntax import CLASS_SYNTAX
from judge.languages.runner import CompileError, MissingTool, Runner, Submission
from judge.model.errors import InputError
from judge.model.frozen import frozen
from judge.model.languages import SANITIZERS
from judge.model.problem import Problem
from judge.model.signature import Type

ALL_HEADERS = "bits/stdc++.h"
_OPENING = "opening.h"
_NEEDLESS = ("", f"#include <{ALL_HEADERS}>", f"#include<{ALL_HEADERS}>")  # as opening lines
_GLUE_FILE = "<judge>"
# The checks that need no runtime, for a compiler that was installed without its sanitizers.
_TRAPS = ("-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS")

_UNDECLARED = re.compile(
    r"not declared|not been declared|does not name a|is not a member of .std|incomplete type"
    r"|undeclared identifier|no template named|unknown type name"
)
_TOO_NEW = re.compile(
    r"is ambiguous|ISO C\+\+(17|20)|char8_t|.(concept|requires). |comparison object must"
    r"|no match for .operator>>. .*char\*|.(random_shuffle|auto_ptr). was not"
    r"|forbidden in C\+\+17|narrowing"
)
_CONSTANT_IN_CLASS = re.compile(r".constexpr. needed for in-class initialization")
_TYPED_MAKE_PAIR = re.compile(r"cannot bind rvalue reference|no matching function .* .make_pair")
# Before C++11, make_pair<int, int>(x, y) took variables.
_OLD_MAKE_PAIR = """namespace std { template <class A, class B> pair<A, B>
make_pair(const typename decay<A>::type &a, const typename decay<B>::type &b)
{ return {a, b}; } }"""
_NEEDS_GETS = re.compile(r".gets. was not declared|undeclared identifier .gets.")
_AMBIGUOUS = re.compile(r"reference to \W(\w+)\W is ambiguous")
_REDECLARED = re.compile(r"(\w+)(?: \[\d+\])*(?:\([^()\n]*\))?\W (?:redeclared )?as different kind")
_NOT_CODE = re.compile(r'//.*|/\*.*?\*/|"(?:\\.|[^"\\])*"')
_BEFORE_CPP11 = re.compile(r"-std=\w+\+\+(?:98|03)|-ansi")


@frozen
class _Allowances:
    """What TopCoder's arena let a class get away with, and today's compilers do not."""

    no_includes: bool = False
    standard: str = ""  # an older one
    old_make_pair: bool = False
    permissive: bool = False  # for `static const double EPS = 1e-9` in a class
    renamed: frozenset[str] = frozenset()  # globals such as y1, which a library also declares

    def after(self, errors: str) -> "_Allowances":
        if names := frozenset(_REDECLARED.findall(errors)) - self.renamed:
            return replace(self, renamed=self.renamed | names)
        if self.standard != "gnu++11" and _NEEDS_GETS.search(errors):
            return replace(self, standard="gnu++11")
        if not self.standard and _TOO_NEW.search(errors):
            return replace(self, standard="gnu++14")
        if not self.permissive and _CONSTANT_IN_CLASS.search(errors):
            return replace(self, permissive=True)
        if not self.old_make_pair and _TYPED_MAKE_PAIR.search(errors):
            return replace(self, old_make_pair=True)
        if names := frozenset(_AMBIGUOUS.findall(errors)) - self.renamed:
            return replace(self, renamed=self.renamed | names)
        return replace(self, no_includes=self.no_includes or bool(_UNDECLARED.search(errors)))

    @property
    def prelude(self) -> str:
        lines = [f"#include <{ALL_HEADERS}>"] if self.no_includes or self.renamed else []
        lines += ["#include <utility>", _OLD_MAKE_PAIR] if self.old_make_pair else []
        lines += ["using namespace std;"] if self.no_includes else []
        lines += ["#include <unistd.h>"] if self.renamed else []
        return "\n".join(lines + [f"#define {name} {name}_" for name in sorted(self.renamed)])


class CppCompilation(Compilation):
    language = "c++"
    compilers = ("g++", "clang++", "c++")

    def build(self, folder: Path) -> None:
        self._try_allowances(folder, _Allowances(), glue="")

    def _next_allowances(self, tried: _Allowances, errors: str) -> _Allowances:
        """The arena offered older standards too, but added no text to a program."""
        return _Allowances(standard=tried.after(errors).standard)

    def _explain(self, errors: str) -> str:
        return errors

    def _try_allowances(self, folder: Path, allowances: _Allowances, glue: str) -> None:
        """Try the file as written, then with each allowance that its errors call for."""
        failures: dict[_Allowances, str] = {}
        while allowances not in failures and len(failures) < 8:
            try:
                return self._attempt(folder, allowances, glue)
            except CompileError as error:
                if not self.submission.site.retries_old_cpp:
                    raise CompileError(self._explain(str(error))) from None
                failures[allowances] = str(error)
            allowances = self._next_allowances(allowances, failures[allowances])
        # An older standard's errors may be about things that today's allows.
        current = [errors for tried, errors in failures.items() if not tried.standard]
        raise CompileError(self._explain(min(current, key=_count_own_errors)))

    def _attempt(self, folder: Path, allowances: _Allowances, glue: str) -> None:
        flags = ["-fpermissive"] if allowances.permissive else []
        if allowances.standard and self.submission.standards:
            flags += [f"-std={allowances.standard}", "-Wno-narrowing"]
        self.compile_cpp(folder, allowances.prelude, glue, flags)

    def compile_cpp(self, folder: Path, prelude: str, glue: str, flags: list[str]) -> None:
        # A "unique" symbol would keep the library loaded, and `compare` could not reset it.
        flags = flags + (["-fno-gnu-unique", "-fmax-errors=8", "-fpch-deps"] if self.is_gcc else [])
        text, end = opening_of(self.submission.source)
        wanted = self.is_gcc and self.submission.precompiles and not prelude
        opening = self._opening(text, flags) if wanted and text not in _NEEDLESS else None
        ready = opening.if_ready() if opening else None
        if ready and (using := flags_to_use(ready / _OPENING)):
            with suppress(CompileError):  # only a plain build is trusted to refuse it
                return self.compile(folder, "", glue, [*flags, *using], [ready], end)
        usual = self._all_headers() if ALL_HEADERS in prelude + self.submission.source else []
        self.compile(folder, prelude, glue, [*flags, *(f"-I{path}" for path in usual)], usual)
        return opening.build_if_it_recurs() if opening and not ready else None

    def _opening(self, text: str, flags: list[str]) -> Header:
        flags = [*self.flags, *flags, *self.search_flags]
        own = tuple(self.headers) if '"' in text else ()
        flags += self.own_folder_flags if own else []
        # A new file in a library could hide one that the header read.
        key = self.compiler_key, [name for name, *_ in self.visible]
        return Header(self.compiler, key, tuple(flags), _OPENING, text, readable=own)

    def _all_headers(self) -> list[Path]:
        """The folder to find <bits/stdc++.h> in, if not the usual one."""
        text, stand_in = f"#include <{ALL_HEADERS}>", driver_source("all.h")
        if not self.is_gcc:
            return [cached_files("all", {ALL_HEADERS: stand_in.encode()})]
        # Without -Werror, which changes nothing in it, so that more sites share one.
        flags = tuple(flag for flag in self.flags if not flag.startswith("-Werror"))
        header = Header(self.compiler, self.compiler_key, flags, ALL_HEADERS, text, stand_in)
        if self.submission.second_look:
            if ready := header.if_ready():
                return [ready]
            header.build_if_it_recurs()
        else:
            with suppress(CompileError):  # which is not the solution's fault
                return [header.build()]
        return []


class _ClassCompilation(CppCompilation):
    def build(self, folder: Path) -> None:
        if flag := next(filter(_BEFORE_CPP11.fullmatch, self.flags), None):
            raise InputError(f"judge.yaml: a class needs C++11 or later, not {flag}")
        first = _Allowances(no_includes="include" not in self.submission.source)
        self._try_allowances(folder, first, _glue(self.submission.problem))

    def _next_allowances(self, tried: _Allowances, errors: str) -> _Allowances:
        return tried.after(errors)

    def _explain(self, errors: str) -> str:
        problem = self.submission.problem
        method = CLASS_SYNTAX.declaration(problem)
        expected = f"class {problem.class_name} {{\npublic:\n    {method};\n}};"
        lacks = "static assertion" in errors or "static_assert" in errors
        flaw = "lacks a public method that fits" if lacks else "cannot be made without arguments"
        return explain_class(self, errors, flaw, expected)


def _count_own_errors(errors: str) -> int:
    return len(re.findall(rf"^(?!{_GLUE_FILE}).*\berror\b", errors, re.MULTILINE))


def explain_class(compilation: CppCompilation, errors: str, flaw: str, expected: str) -> str:
    """If only our glue failed, the class does not fit the problem."""
    from judge.languages.parsing import parse

    if _count_own_errors(errors) or _GLUE_FILE not in errors:
        return errors.partition(f"\n{_GLUE_FILE}")[0]
    name = compilation.submission.problem.class_name
    found = parse(compilation.submission.source, "cpp").classes.get(name)
    cause = f"{found.line}: {name} {flaw}" if found else f" there is no class {name}"
    return f"{compilation.file_name}:{cause}; expected:\n{expected}"


def wire_type(declared: Type) -> str:
    return "Array<" * declared.dimensions + declared.scalar.capitalize() + ">" * declared.dimensions


def glue_around(code: str, own_names: set[str], definitions: Sequence[str] = ()) -> str:
    """Our code as it goes after the solution, whose macros must not reach into it."""
    # The first line draws an unclosed brace's error to the solution's own file.
    lines = ["namespace judge_glue {}", f'#line 1 "{_GLUE_FILE}"']
    code = driver_source("host.h") + driver_source("values.cpp") + code
    names = set(re.findall(r"\b[A-Za-z]\w*", _NOT_CODE.sub("", code)))
    lines += [f"#undef {name}" for name in sorted(names - own_names)]
    return "\n".join([*lines, *definitions, code])


def _glue(problem: Problem) -> str:
    signature, lines = problem.signature, []
    if any(each.dimensions for each in signature.types):
        lines += ["#define JUDGE_ARRAYS", "#include <vector>"]
    if any(each.scalar == "String" for each in signature.types):
        lines += ["#define JUDGE_STRINGS", "#include <string>"]
    lines += [
        f"#define JUDGE_CLASS {problem.class_name}",
        f"#define JUDGE_METHOD {signature.method}",
        f"#define JUDGE_RETURNS {wire_type(signature.returns)}",
        f"#define JUDGE_PARAMETERS {', '.join(map(wire_type, signature.types[1:]))}",
    ]
    return glue_around(driver_source("glue.cpp"), {problem.class_name, signature.method}, lines)


def build_as_on_site(kind: type[CppCompilation], submission: Submission) -> Runner:
    site = submission.site
    if not site.sanitizes_cpp or submission.toolchain.optimised:
        return build_runner(kind(submission, site.cpp_flags))
    try:
        return build_runner(kind(submission, [*site.cpp_flags, *SANITIZERS.split()]))
    except MissingTool:
        return build_runner(kind(submission, [*site.cpp_flags, *_TRAPS]))


def build(submission: Submission) -> Runner:
    kind = CppCompilation if submission.problem.is_program else _ClassCompilation
    return build_as_on_site(kind, submission)
