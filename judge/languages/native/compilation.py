"""What C and C++ share in building: the compiler, its flags and the cache key."""

import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import ClassVar

from judge.languages.cache import cached, record_inputs
from judge.languages.compiler import DEPENDENCIES, Compiler, dependencies, fingerprint, identity
from judge.languages.imports import local_files
from judge.languages.native import warnings
from judge.languages.native.launcher import driver_sources
from judge.languages.runner import CompileError, MissingTool, Submission
from judge.languages.tools import ask, folders_of, installation
from judge.model.errors import InputError, JudgeError
from judge.model.toolchain import flag_folders

PRODUCT = "solution"
WARNINGS = "warnings.txt"

_OBJECT = "solution.o"
_CRASH_SOURCES = ("crash.c", "sampler.h")
_LINUX = sys.platform == "linux"
# Hidden symbols make a library's code as fast as a program's, and keep its globals to itself.
_LIBRARY_FLAGS = ("-fPIC", "-fvisibility=hidden")
# The shared C++ runtime is loaded before a class is, so it would not use the class's operator new.
_OWN_ALLOCATOR = re.compile(r"\boperator\s+(?:new|delete)\b")
_OWN_RUNTIME_FLAGS = ("-static-libstdc++", "-Wl,-Bsymbolic,--exclude-libs,ALL")
# A static program starts in under half the time. The linker warns of a call that needs shared
# libraries, such as getpwuid. Before glibc 2.34, std::thread needs all of libpthread.
_STATIC_FLAGS = ("-static", "-Wl,--fatal-warnings,--whole-archive,-lpthread,--no-whole-archive")
# Leaves out a library's functions that are never called, but no write to a global.
_ONLY_USED = ("-fwhole-program", "-fno-ipa-reference-addressable")
_COMPILER_NAME = re.compile(r"(?:.*-)?(?:gcc|[gc]\+\+|cc|clang(?:\+\+)?)(?:-[\d.]+)?")
_NO_SANITIZER = re.compile(r"cannot (?:find|open).*(?:asan|ubsan)")


@cache
def _version(program: Path, found: bool) -> str:
    """A compiler's own file changes with its version. A wrapper's, such as ccache's, need not."""

    def asked() -> bytes:
        reach = [*installation(program)] if found else ()
        if not any(printed := ask([program, "--version"], reach)):
            raise MissingTool(f"{program} does not run")
        return printed[0]

    real = program.resolve()
    with suppress(PermissionError), real.open("rb") as file:
        if _COMPILER_NAME.fullmatch(real.name) and file.read(4) == b"\x7fELF":
            key = program, identity(program), found
            kept = cached("version", key, lambda to: (to / "version").write_bytes(asked()))
            return (kept / "version").read_text("utf-8", "replace")
    return asked().decode(errors="replace")


def driver_source(name: str) -> str:
    return (Path(__file__).with_name("driver") / name).read_text(encoding="utf-8")


def c_string(text: str) -> str:
    return '"' + "".join(f"\\{byte:03o}" for byte in os.fsencode(text)) + '"'


class Compilation:
    """A submission's build, a class's as a library for the fork server."""

    language: ClassVar[str] = "c"
    compilers: ClassVar[tuple[str, ...]] = ("gcc", "clang", "cc")

    def __init__(self, submission: Submission, checks: Sequence[str] = ()) -> None:
        """`checks` are flags that the site adds."""
        self.submission, self.tool = submission, submission.tool
        library = self._library = not submission.problem.is_program
        program, toolchain = self._find_compiler(), submission.toolchain
        self.is_gcc = "clang" not in _version(program, self.tool.found)
        self.compiler_key = identity(program), _version(program, self.tool.found)
        own_flags = ("-O2",) if self.tool.flags is None else self.tool.flags
        own_flags = (*own_flags, *submission.added_flags)
        self._folders = flag_folders(own_flags)
        self._system_folders = [
            folder
            for language, folder in toolchain.search_paths
            if language == submission.solution.language
            # One that holds a class's hand-ins would show each the others.
            and (toolchain.named_alone or folder not in submission.solution.path.resolve().parents)
        ]
        self.compiler = Compiler(program, toolchain, (*self._folders, *self._system_folders))
        # -g1 keeps the lines that explain a crash. addr2line 2.40 misnames files in DWARF 5.
        self.flags = ["-gdwarf-4", "-g1", "-pthread", "-pipe", *self.compiler.standard(submission)]
        self.flags += [*(f"-D{macro}" for macro in submission.macros), *checks]
        self.flags += [flag for flag in own_flags if not flag.startswith("-static")]
        self.flags += _LIBRARY_FLAGS if library else ()
        self.flags += submission.language.debug_flags.split() if toolchain.debug else ()
        self.flags += _ONLY_USED if submission.second_look and self.is_gcc and not library else ()
        self.flags += [] if self.is_gcc else ["-Wno-unused-command-line-argument"]
        self.headers: dict[Path, str] = {}
        self.sanitized = any(flag.startswith("-fsanitize=") for flag in self.flags)
        # A name that the compiler cannot take for an option, or for a file of options.
        self.file_name = re.sub(r"^[-@]", "_", submission.solution.path.name)
        self.runtime_folders = (*folders_of(program.resolve(), ("lib", "lib64")), *self._folders)

    @property
    def search_flags(self) -> list[str]:
        """Where its includes are found, but for those beside it."""
        includes = self.submission.toolchain.includes
        flags = [f"-I{path if path.is_dir() else path.parent}" for path in includes]
        return flags + [f"-isystem{folder}" for folder in self._system_folders]

    @property
    def own_folder_flags(self) -> list[str]:
        return ["-iquote", str(self.submission.solution.path.absolute().parent)]

    def product(self) -> Path:
        return cached("solution", self._key(), self._build_unchanged) / PRODUCT

    def server(self) -> Path:
        return self.support("server", self._build_server) / "server"

    def _find_compiler(self) -> Path:
        names = [self.tool.command] if self.tool.command else self.compilers
        if found := next(filter(None, map(shutil.which, names)), None):
            return Path(found).absolute()
        how = f"`apt install {self.compilers[0]}`, or `xcode-select --install` on macOS"
        raise MissingTool(f"{names[0]} is not installed; get it with {how}")

    def _key(self) -> object:
        submission = self.submission
        self.headers = local_files(submission.solution, submission.toolchain)
        self.visible = fingerprint([*submission.toolchain.includes, *self._folders])
        problem = repr(submission.problem.interface)
        source = self.file_name, submission.source, list(self.headers.values())
        return (
            self.compiler_key,
            submission.site.retries_old_cpp,
            self.flags + self._own_path() + list(map(str, self._system_folders)),
            problem,
            source,
            self.visible,
            self._library,
        )

    def _own_path(self) -> list[str]:
        """Makes __FILE__ a full path, so that a program can open it from its scratch folder."""
        path = self.submission.solution.path.absolute()
        wanted = "__FILE__" in self.submission.source and "=" not in str(path)
        return [f"-fmacro-prefix-map={self.file_name}={path}"] if wanted else []

    def _build_unchanged(self, folder: Path) -> None:
        """A header saved during the build must not end up under the old one's key."""
        key, started_ns = self._key(), time.time_ns()
        try:
            self.build(folder)
        except CompileError:
            if self.tool.flags is not None or self.submission.added_flags or self.sanitized:
                self.support("flags", self._try_flags)
            raise
        if self._key() != key:
            raise CompileError("a header changed during the build; judge it again")
        outside = (x for x in dependencies(folder) if x.resolve() not in self.headers)
        record_inputs(folder, outside, started_ns)

    def support(self, kind: str, fill: Callable[[Path], None]) -> Path:
        """Something built once for this compiler and these flags."""
        try:
            return cached(kind, (self.compiler_key, self.flags), fill)
        except CompileError as error:
            if self.sanitized and _NO_SANITIZER.search(str(error)):
                package = "libasan and libubsan" if self.is_gcc else "libclang-rt-dev"
                cause = f"{self.compiler.program.name} lacks its sanitizers; install {package}"
                raise MissingTool(cause) from None
            if self.tool.flags is not None or self.submission.added_flags:
                place = "--flags" if self.submission.added_flags else "judge.yaml"
                cause = f"{place}: the {self.language} flags do not work\n{error}"
                raise InputError(cause) from None
            raise JudgeError(f"cannot build the judge's {kind}\n{error}") from None

    def _try_flags(self, folder: Path) -> None:
        arguments = ["-x", self.language, "empty", "-x", "none", "-o", PRODUCT, *self.flags]
        self.compiler.run(arguments, {"empty": "int main(void) { return 0; }\n"}, PRODUCT, folder)

    def _build_server(self, folder: Path) -> None:
        flags = [flag for flag in self.flags if flag.startswith(("-fsanitize", "-stdlib="))]
        # Load the runtimes in the server, although it does not use them itself.
        flags += ["-Wl,--no-as-needed", "-ldl"] if _LINUX else []
        # g++ forgets -x after each file.
        arguments = ["-O2", "-w", "-x", "c", "server.c", "-x", "c", "crash.c", "-x", "none"]
        arguments += ["-DJUDGE_SERVER", "-o", "server"]
        sources = driver_sources("server.c", "batches.h", "globals.h", *_CRASH_SOURCES)
        self.compiler.run([*arguments, *flags, "-pthread", "-lm"], sources, "server", folder)

    def _build_crash_handler(self, folder: Path) -> None:
        arguments = ["-O2", "-w", "-fPIC", "-c", "-x", "c", "crash.c"]
        arguments += [flag for flag in self.flags if flag in ("-m32", "-m64")]
        self.compiler.run(arguments, driver_sources(*_CRASH_SOURCES), "crash.o", folder)

    def build(self, folder: Path) -> None:
        self.compile(folder)

    def compile(
        self,
        folder: Path,
        before: str = "",
        after: str = "",
        flags: Sequence[str] = (),
        readable: Sequence[Path] = (),
        start: int = 0,
    ) -> None:
        """Compile the solution from `start`, with our own text around it. It keeps its lines."""
        submission = self.submission
        source = "\n" * submission.source.count("\n", 0, start) + submission.source[start:]
        unit = f"{before}\n#line 1 {c_string(self.file_name)}\n{source}\n\n{after}"
        sources = {"judge.unit": unit, self.file_name: submission.source}
        flags = [*self.flags, *flags, *self._own_path(), *self.search_flags]
        flags += self.own_folder_flags
        arguments = ["-x", self.language, "judge.unit", "-x", "none", "-MD", "-MF", DEPENDENCIES]
        arguments += flags if "-Werror" in flags else [*warnings.FLAGS, *flags]
        readable = [*readable, *self.headers]

        def link(others: Sequence[Path]) -> list[str]:
            if not self._library:
                self._link_program(folder, others, flags, readable)
                return []
            last = [*map(str, others), "-shared", "-o", PRODUCT, *self._library_link_flags()]
            return self.compiler.run([*arguments, *last], sources, PRODUCT, folder, readable)

        try:
            said = []
            if not self._library:
                first = [*arguments, "-c", "-o", _OBJECT]
                said = self.compiler.run(first, sources, _OBJECT, folder, readable)
            try:
                said += link(submission.other_sources)
            except CompileError:
                # A C++ compiler takes a .c file for C++, which `extern "C"` does not expect.
                if self.language == "c" or all(x.suffix != ".c" for x in submission.other_sources):
                    raise
                others = self._with_c_compiled(folder, flags, readable)
                readable += [path for path in others if path.parent == folder]
                said += link(others)
        except CompileError as error:
            if re.search(r"undefined (reference to|symbol:?) .?_?main\b", str(error)):
                raise CompileError(f"{self.file_name}: there is no main function") from None
            message = str(error).replace("judge.unit", self.file_name)
            message = message.replace(f"{folder}/", "")
            if "Permission denied" in message:
                message += "\nthe sandbox refused that file; --include PATH allows a library"
            raise CompileError(message) from None
        finally:
            for each in folder.glob("*.o"):
                each.unlink()
        own = {self.file_name, *(path.name for path in self.headers)}
        (folder / WARNINGS).write_text(warnings.telling(said, own), encoding="utf-8")

    def _with_c_compiled(
        self, folder: Path, flags: Sequence[str], readable: Sequence[Path]
    ) -> list[Path]:
        """The other sources, with an object file in place of each that is in C."""
        flags = [flag for flag in flags if not flag.startswith("-std")]
        others = list(self.submission.other_sources)
        for index, path in enumerate(others):
            if path.suffix == ".c":
                arguments = ["-x", "c", str(path), "-c", "-o", f"{index}.o", *flags]
                self.compiler.run(arguments, {}, f"{index}.o", folder, readable)
                others[index] = folder / f"{index}.o"
        return others

    def _library_link_flags(self) -> list[str]:
        flags = ["-lm"]
        if _LINUX and (self.is_gcc or not self.sanitized):
            flags.append("-Wl,-z,defs")
        if _LINUX and any(
            map(_OWN_ALLOCATOR.search, [self.submission.source, *self.headers.values()])
        ):
            flags += _OWN_RUNTIME_FLAGS
        return flags

    def _link_program(
        self, folder: Path, others: Sequence[Path], flags: Sequence[str], readable: Sequence[Path]
    ) -> None:
        """Statically where that works, and else as a plain build would."""
        # Ours goes first: its variables would be out of reach behind a huge array, and its
        # sampler must start before the solution's constructors.
        objects = [self.support("crash", self._build_crash_handler) / "crash.o", folder / _OBJECT]
        inputs = map(str, [*objects, *others])
        arguments, readable = [*inputs, "-o", PRODUCT, *flags, "-lm"], [*readable, *objects]
        static = list(_STATIC_FLAGS)
        if os.uname().machine == "x86_64" and shutil.which("ld.gold"):
            static.append("-fuse-ld=gold")  # twice as fast as the usual linker
        # gdb knows how to show a vector only with the shared library.
        if _LINUX and not self.sanitized and "-g" not in self.flags:
            with suppress(CompileError):
                self.compiler.run([*arguments, *static], {}, PRODUCT, folder, readable)
                return
        self.compiler.run(arguments, {}, PRODUCT, folder, readable)
