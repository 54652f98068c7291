"""Java classes and programs, in a confined JVM that gives each case a new class loader."""

import re
import shutil
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from time import monotonic

from judge.languages.cache import cached
from judge.languages.compiler import Compiler, fingerprint, identity
from judge.languages.imports import local_files
from judge.languages.java.syntax import CLASS_SYNTAX as CLASS_SYNTAX
from judge.languages.parsing.braces import text
from judge.languages.parsing.java import JavaOutline
from judge.languages.runner import CompileError, MissingTool, Runner, Submission
from judge.languages.tools import ask, real_program
from judge.model.errors import JudgeError
from judge.model.interfaces import Method
from judge.model.problem import MIB
from judge.model.profile import Sample
from judge.model.toolchain import Tool
from judge.sandbox.confined import user_name
from judge.sandbox.policy import Budget, Invocation, Role
from judge.sandbox.process import Process
from judge.sandbox.shared import SharedProcess, SharedRuntime

_DRIVER = Path(__file__).with_name("driver")
_MOST_YOUNG_MIB = 32
_OWN_HEAP_MIB = 4  # for the JVM's and the driver's objects, and the empty survivor space
_JIT_THREADS = ("C1 Compiler", "C2 Compiler", "Sweeper", "Sampler")
_JVM_FLAGS = (
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:+DisableAttachMechanism",
    "-XX:-UseDynamicNumberOfCompilerThreads",
    "-XX:CompressedClassSpaceSize=128m",
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
)
# A thread is sampled at its next safepoint, and compiled loops would otherwise have none.
_SAMPLER = ("-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000", "judge.Sampler")
_JAVAC_FLAGS = (
    *(f"-J{flag}" for flag in (*_JVM_FLAGS, "-XX:TieredStopAtLevel=1", "-Xmx1g", "-Xss16m")),
    *("-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "8", "-d", "classes"),
    "-XDstringConcat=inline",  # the default bootstraps each `+` anew in every class loader
)
# These see or change the whole JVM, which a new class loader does not renew.
_WHOLE_JVM = b"""
    getSystemClassLoader getSystemResource java.class.path java/lang/ProcessHandle java/lang/IO
    java/lang/management/ java/io/Console inheritedChannel getAllStackTraces activeCount
    sun/misc/Signal addShutdownHook
"""
# These write to standard output past System.out, or end the JVM with no flush.
_PAST_SYSTEM_OUT = b"FileDescriptor /dev/ /proc/ halt"
_TYPES = ("class", "interface", "@interface", "enum", "record")
_SAMPLE = re.compile(r"(?m)^([1-9]\d{0,17})(\t.*)")
_SAMPLED_FRAME = re.compile(r"\t([^\t:]+):([1-9]\d{0,8})")


@cache
def _java_home(tool: Tool) -> Path:
    command = tool.command or "javac"
    found = real_program(tool) if tool.found else shutil.which(command)
    how = "get a JDK with `apt install default-jdk-headless`, or `brew install openjdk` on macOS"
    if not found:
        raise MissingTool(f"{command} is not installed; {how}")
    home = Path(found).resolve().parent.parent
    if (home / "lib" / "modules").exists():
        return home
    # A launcher or a version manager's shim. A stranger's could name any folder as its own.
    said = b"" if tool.found else ask([found, "-J-XshowSettings:properties", "-version"])[1]
    match = re.search(r"java\.home = (.*)", said.decode(errors="surrogateescape"))
    if not match or not Path(match[1], "lib", "modules").exists():
        raise MissingTool(f"{found} is not from JDK 11 or later; {how}")
    return Path(match[1])


def _public_type(source: str) -> str | None:
    """javac insists that the file is named after it, except a compact file, with main on top."""
    depth, words = 0, []
    for word in (text(x) for x in JavaOutline(source).tokens if "comment" not in x.type):
        words += [word] if depth == 0 else []
        depth += (word == "{") - (word == "}")
    if ("void", "main") in pairwise(words) or "public" not in words:
        return None
    after = pairwise(words[words.index("public") :])
    return next((name[:200] for word, name in after if word in _TYPES and "/" not in name), None)


def compiled_name(submission: Submission) -> str:
    required = "" if submission.problem.class_name else submission.site.java_class
    return f"{required or _public_type(submission.source) or 'JudgedSolution'}.java"


def _runtime_folders(home: Path) -> tuple[Path, ...]:
    """Distributions link a JDK's configuration to /etc."""
    return home, *Path("/etc").glob("java*"), Path("/etc/crypto-policies")


def _compile(
    submission: Submission, library: dict[str, str], javac: Compiler, folder: Path
) -> None:
    name = compiled_name(submission)
    includes = submission.toolchain.includes
    class_path = ":".join(str(path) for path in includes if path.suffix != ".java") or "."
    helpers = [str(path) for path in includes if path.suffix == ".java"]
    helpers += map(str, submission.other_sources)
    flags = [*_JAVAC_FLAGS, "-cp", f"{class_path}:library", *(submission.tool.flags or ())]
    flags += submission.added_flags
    sources = {name: submission.source, "classes/.keep": ""}
    sources |= {f"library/{file}": text for file, text in library.items()}
    try:
        javac.run([*flags, name, *helpers], sources, "classes", folder)
    except CompileError as error:
        message = str(error).replace(f"{name}:", f"{submission.solution.path.name}:")
        raise CompileError(message) from None
    required = "" if submission.problem.class_name else submission.site.java_class
    if required and not (folder / f"classes/{required}.class").exists():
        cause = f"{submission.site.name} runs the class {required}, in no package"
        raise CompileError(f"{submission.solution.path.name}: {cause}")


def _compile_driver(javac: Compiler, folder: Path) -> None:
    sources = {path.name: path.read_text("utf-8") for path in sorted(_DRIVER.glob("*.java"))}
    try:
        javac.run([*_JAVAC_FLAGS, *sources], sources, "classes", folder)
    except CompileError as error:
        raise JudgeError(f"cannot build the judge's Java driver\n{error}") from None


def build(submission: Submission) -> Runner:
    name, signature = submission.problem.class_name, submission.problem.signature
    if not name:
        return build_class(submission, " ".join(JavaOutline(submission.source).classes), "", {})
    types = " ".join(map(str, signature.types[1:]))
    calls = f"{name} void -1 false 0\n{signature.method} {signature.returns} -1 false 0 {types}"
    return build_class(submission, calls, f"public class {name} {{\n    public {signature}\n}}", {})


def build_class(submission: Submission, calls: str, usage: str, library: dict[str, str]) -> Runner:
    """`calls` and `usage` are for Entry.java. A source in `library` is compiled if it is used."""
    home, toolchain = _java_home(submission.tool), submission.toolchain
    javac = Compiler(home / "bin/javac", toolchain, _runtime_folders(home), None)
    jdk = identity(home / "lib" / "modules")
    folder = submission.solution.path.absolute().parent.resolve()
    local = local_files(submission.solution, toolchain)
    beside = {str(path.relative_to(folder)): text for path, text in local.items()}

    def fill(to: Path) -> None:
        """Alone first, since a neighbour named Stack.java would hide the JDK's class."""
        try:
            _compile(submission, library, javac, to)
        except CompileError as error:
            if not beside or not re.search("cannot find symbol|does not exist", str(error)):
                raise
            shutil.rmtree(to / "classes")
            _compile(submission, beside | library, javac, to)

    key = (
        jdk,
        (submission.source, submission.site.java_class),
        beside | library,
        (submission.tool.flags, submission.added_flags),
        fingerprint(toolchain.includes),
    )
    classes = cached("solution", key, fill) / "classes"
    driver = cached("driver", jdk, lambda to: _compile_driver(javac, to))
    runner = JavaRunner(submission, home, classes, driver, [calls, usage])
    runner.local_files, runner.supplied = local, [Path(name).stem for name in library]
    runner.ready_jvm()  # which finds the class and its method
    return runner


class JavaRunner(Runner):
    warm_up_s = 0.02
    keeps_server = True  # a new class loader has its code compiled again

    def __init__(
        self, submission: Submission, home: Path, classes: Path, driver: Path, entry: list[str]
    ) -> None:
        super().__init__(submission)
        self._home, self.classes, self._driver = home, classes, driver
        self._entry, self._code = entry, b"".join(map(Path.read_bytes, classes.rglob("*.class")))
        self.supplied: list[str] = []  # the classes that the site has
        self._jvm: SharedRuntime | None = None
        # The heap's size enforces the limit. This is for the stack and what lies outside both.
        self.resident_limit = 2 * submission.memory_bytes + 128 * MIB

    def _needs(self, shares_streams: bool) -> dict[str, bool]:
        """Properties for the driver, most of them told from the names in the class files."""
        code, submission = self._code, self.submission
        has_hooks = b"addShutdownHook" in code
        # In a shared JVM the main thread never ends, so no other thread may wait for that.
        may_join_main = b"currentThread" in code and b"join" in code
        looks_around = may_join_main or any(name in code for name in _WHOLE_JVM.split())
        bypasses = any(name in code for name in _PAST_SYSTEM_OUT.split())
        bypasses |= bool(submission.toolchain.includes)
        return {
            # The other side of the streams has to see them close, so that JVM ends with the case.
            "alone": shares_streams or looks_around,
            "hasHooks": has_hooks,
            "atOnce": bypasses if submission.problem.is_program else has_hooks,
            "fixedStack": bool(submission.site.jvm_stack_mib),
            "oneCall": isinstance(submission.problem.interface, Method),
        }

    def _start_jvm(self, streams: tuple[int, int] | None = None) -> SharedRuntime:
        submission = self.submission
        # The young generation is small, so that one array may use nearly all of the limit.
        heap = max(int(submission.limits.memory), 8) + _OWN_HEAP_MIB
        young = min(max(heap // 16, 2), _MOST_YOUNG_MIB)
        stack = submission.site.jvm_stack_mib
        command = [str(self._home / "bin/java"), *_JVM_FLAGS, "-Djava.io.tmpdir=.", "-Xss64m"]
        command += [f"-Xms{heap}m", f"-Xmx{heap}m", f"-Xmn{young}m"]
        command += [f"-XX:MaxDirectMemorySize={heap // 8 + 4}m"]
        command += [f"-D{macro}=true" for macro in submission.macros]
        command += ["-ea"] if submission.toolchain.debug else []
        needs = self._needs(bool(streams or any(submission.streams)))
        command += [f"-Djudge.{name}=true" for name, is_needed in needs.items() if is_needed]
        includes = list(map(str, submission.toolchain.includes))
        # Only a program with a JVM of its own is loaded from the class path.
        class_path = ":".join([str(self._driver / "classes"), str(self.classes), *includes])
        command += [f"-Duser.name={user_name()}", "-cp", class_path]
        command += _SAMPLER if submission.sampling else ["judge.Driver"]
        command += [str(self.classes), ":".join(includes), submission.solution.path.name]
        command.append(str(stack * MIB if stack else submission.memory_bytes))
        command += [submission.problem.class_name, *self._entry]
        readable = [*_runtime_folders(self._home), self._driver, self.classes]
        policy = submission.policy(Role.PROGRAM, readable, {})
        sandbox = self._launch(command, replace(policy, stack_bytes=8 * MIB), streams=streams)
        self.entry_class = self._wait_until_ready().decode()
        spare = self.resident_limit if submission.shares_process else (young + 64) * MIB
        return SharedRuntime(sandbox, _JIT_THREADS, spare)

    def hint(self, failure: str) -> str:
        if "StackOverflowError" in failure and (stack := self.submission.site.jvm_stack_mib):
            return f'the stack is {stack} MiB; new Thread(null, task, "", 1 << 28) has more'
        return ""

    def jit_s(self) -> float:
        """Where its threads cannot be seen, it is taken to be always busy."""
        return (self._jvm and self._jvm.overhead_s()) or monotonic()

    def read_samples(self, written: bytes) -> list[Sample]:
        names = {name: name for name in self.own_sources()}
        names[compiled_name(self.submission)] = self.submission.solution.path.name
        samples: list[Sample] = []
        for spent, stack in _SAMPLE.findall(written.decode(errors="replace")):
            frames = [frame for frame in _SAMPLED_FRAME.findall(stack) if frame[0] in names]
            samples += (Sample(names[file], int(line), int(spent)) for file, line in frames[:1])
        return samples

    def ready_jvm(self) -> SharedRuntime:
        jvm = self._jvm
        if not (jvm and self.sandbox and self.sandbox.exit is None and jvm.is_as_new()):
            jvm = self._jvm = self._start_jvm()
        return jvm

    def ready_threads(self) -> list[int]:
        return self.ready_jvm().working_threads()

    def start(self, budget: Budget, given: Invocation | None, first_request: bytes) -> Process:
        jvm = self._start_jvm(given.streams) if given and given.streams else self.ready_jvm()
        if given:
            jvm.sandbox.give(given)
        process = SharedProcess(jvm, budget)
        process.send(first_request)
        return process
