"""A solution as LeetCode runs it: with its implicit names, and in steps."""

from __future__ import annotations

import marshal
import sys
from types import SimpleNamespace

from . import Any, CodeType, nodes
from .answers import SIZE, WrongType, describe, encode, encode_each
from .solution import Module, Solution

# With the fields that the judge's leetcode.py gives it. A type is its scalar and its dimensions.
Operation = Any


class LeetCodeSolution(Solution):
    # Annotations are not evaluated, so that `List[int]` alone does not need `typing` loaded.
    compiler_flags = annotations.compiler_flag

    def __init__(self, setup: dict[str, Any]) -> None:
        super().__init__(setup)
        self.operations = [SimpleNamespace(**fields) for fields in setup["operations"]]
        if setup["sortedcontainers"]:
            load_package("sortedcontainers", setup["sortedcontainers"])
        self.implicit: dict[str, Any] = {"ListNode": nodes.ListNode, "TreeNode": nodes.TreeNode}
        for name in names_in(self.code) & set(setup["implicit"]):
            source = setup["implicit"][name]
            module = __import__(source)
            if name == source or hasattr(module, name):
                self.implicit[name] = module if name == source else getattr(module, name)
        self.built: list[Any] = []

    def load(self, name: str) -> None:
        self.module = sys.modules[name] = Module(name)
        vars(self.module).update(self.implicit, __file__=self.path)
        exec(self.code, vars(self.module))

    def arguments(self, body: bytes) -> Any:
        steps = []
        for index, inputs in marshal.loads(body):
            operation = self.operations[index]
            if operation.takes_nodes:
                self.built = []
                inputs = list(map(self.build, inputs, operation.inputs))
            steps.append((index, operation, inputs))
        return (steps,)

    def direct_arguments(self, args: Any) -> Any:
        (_, _, for_constructor), *calls = args[0]
        if for_constructor or len(calls) != 1 or calls[0][1].name != self.method_name:
            return None
        return calls[0][2][calls[0][1].hidden :]

    def whole(self, args: Any, answer: Any) -> Any:
        return args[0], [None, answer]

    def build(self, value: Any, declared: tuple[str, int]) -> Any:
        scalar, dimensions = declared
        if scalar not in nodes.LINKS:
            return value
        if dimensions:
            return [self.build(item, (scalar, dimensions - 1)) for item in value]
        return nodes.build(vars(self.module)[scalar], nodes.LINKS[scalar], value, self.built)

    def instantiate(self, solution_class: Any) -> Any:
        methods: list[Any] = []
        keeping: list[Any] = []

        def run(steps: list[tuple[int, Operation, list[Any]]]) -> Any:
            if not methods:
                methods.extend(self.methods_of(solution_class(*steps[0][2])))
                keeping.extend(map(self.keeping_answer, methods, self.operations))
            answers = [keeping[index](*inputs) for index, _, inputs in steps[:-1]]
            index, operation, inputs = steps[-1]
            answer = methods[index](*inputs[operation.hidden :])
            # A generator has not done its work yet.
            return steps, [*answers, list(answer) if hasattr(answer, "__next__") else answer]

        return run

    def methods_of(self, instance: Any) -> list[Any]:
        """One for each operation. The constructor's has nothing left to do."""
        methods: list[Any] = [lambda *inputs: None]
        for operation in self.operations[1:]:
            methods.append(getattr(instance, operation.name, None))
            if not callable(methods[-1]):
                self.unfit(f"{self.class_name} has no method {operation.name}")
        return methods

    def keeping_answer(self, method: Any, operation: Operation) -> Any:
        """A later step might change a list that an earlier one returned, so encode it at once."""

        def call(*inputs: Any) -> Any:
            try:
                return Encoded(self.encode_step(operation, [], method(*inputs)))
            except WrongType as wrong:
                return wrong

        return call if operation.dimensions or operation.scalar in nodes.LINKS else method

    def encode(self, answer: Any) -> bytes:
        steps = zip(*answer)
        return b"".join([self.encode_step(step[1], step[2], each) for step, each in steps])

    def encode_step(self, operation: Operation, inputs: list[Any], answer: Any) -> bytes:
        if type(answer) is Encoded:
            return answer
        if type(answer) is WrongType:
            raise answer
        scalar, count = operation.scalar, b""
        if scalar == "void":
            return b""
        if scalar == "NodeIndex":
            found = (at for at, node in enumerate(self.built) if node is answer)
            return encode(-1 if answer is None else next(found, -2), "int", 0)
        if operation.counted:
            count = encode(answer, "long", 0)
            answer = inputs[operation.holder][: max(answer, 0)]
        elif operation.holder >= 0:
            answer = inputs[operation.holder]
        elif answer is None and operation.dimensions:
            answer = []
        return count + encode_freely(answer, scalar, operation.dimensions)


class Encoded(bytes):
    pass


def encode_freely(value: Any, scalar: str, dimensions: int) -> bytes:
    """Accepted solutions give any iterable for an array, and None or an int for a boolean."""
    if not dimensions:
        if scalar in nodes.LINKS:
            values, children = nodes.table(value, nodes.LINKS[scalar])
            return SIZE.pack(2) + encode(values, "long", 1) + encode(children, "long", 1)
        if scalar == "boolean" and (value is None or isinstance(value, int)):
            value = bool(value)
        return encode(value, scalar, 0)
    if type(value) is not list and not isinstance(value, (str, bytes, dict)):
        if not hasattr(value, "__iter__"):
            raise WrongType(describe(value))
        value = list(value)
    if type(value) is list and (dimensions > 1 or scalar in nodes.LINKS or scalar == "boolean"):
        return encode_each(value, encode_freely, scalar, dimensions - 1)
    return encode(value, scalar, dimensions)


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(each) for each in code.co_consts if type(each) is type(code))
    return set(code.co_names).union(*inner)


def load_package(name: str, path: str) -> None:
    """The judge's own copy, which serves any interpreter, and not whatever has the same name."""
    from importlib.util import module_from_spec, spec_from_file_location

    spec: Any = spec_from_file_location(name, path)
    sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
