"""How a LeetCode-style case crosses the wire: as steps on one instance.

A request is its number of steps, then each step's operation (int) and inputs. Operation 0
constructs the instance unless there is one. The reply holds the answers of those that have one.

As an input, a list or a tree is a long[] of its values, with NULL for a missing child. It starts
with a link: an index among the nodes that this step has built, or -1. A list's last node points to
that node, and an input with no values is that node.

As an answer it is a table, a long[][], so that no driver has to look for a cycle. The first row has
each node's value, from the root on. The second has the index of each one's children, or -1.
"""

from abc import abstractmethod
from collections.abc import Sequence

from judge.languages import wire
from judge.model.design import Design
from judge.model.frozen import frozen
from judge.model.interfaces import Interface
from judge.model.leetcode import LeetCodeMethod
from judge.model.signature import NODE_VALUE, NODES, VOID, Signature, Type
from judge.model.values import Args, Mismatch, Value, conform

NULL = 1 << 62
MAX_NODES = 2_000_000
# An answer that is a node's index among those built: -1 for null, and -2 for any other node.
NODE_INDEX = Type("NodeIndex")

_INT, _LONG = Type("int"), Type("long")

Step = tuple[int, Sequence[Value]]


@frozen
class Operation:
    declared: Signature
    answer: Type
    hidden: tuple[Type, ...] = ()  # inputs before the parameters, which are built but not passed
    holder: int = -1  # the input that is the answer, in place of what is returned

    @property
    def inputs(self) -> list[Type]:
        return [*self.hidden, *self.declared.types[1:]]

    @property
    def takes_nodes(self) -> bool:
        return any(each.scalar in NODES for each in self.inputs)

    @property
    def counted(self) -> bool:
        """Whether the answer is the count that is returned (long), then that much of the holder."""
        return self.holder >= 0 and self.declared.returns != VOID


class Steps(wire.Codec):
    operations: list[Operation]

    @abstractmethod
    def plan(self, args: Args) -> list[Step]: ...

    def encode(self, args: Args, seed: int = 0) -> bytes:
        types = [[_on_wire(x, 1) for x in operation.inputs] for operation in self.operations]
        steps = self.plan(args)
        parts = [wire.encode(len(steps), _INT)]
        for index, values in steps:
            parts += [wire.encode(index, _INT), *map(wire.encode, values, types[index])]
        return b"".join(parts)


class _MethodSteps(Steps):
    def __init__(self, method: LeetCodeMethod) -> None:
        self._method = method
        holder, answer = method.answer_holder, method.signature.returns
        if method.answers_with_index:
            answer = NODE_INDEX
        elif answer == NODE_VALUE:
            answer = method.declared.returns
        self._call = Operation(
            method.declared,
            answer,
            tuple(each.type for each in method.hidden),
            method.inputs.index(holder) if holder else -1,
        )
        self.operations = [Operation(Signature(VOID, method.class_name, ()), VOID), self._call]
        self._answer_types = [_LONG] * self._call.counted + [_on_wire(answer, 2)]
        self._takes_nodes = self._call.takes_nodes

    def plan(self, args: Args) -> list[Step]:
        method = self._method
        if not self._takes_nodes:
            return [(0, ()), (1, [args[each.name] for each in method.inputs])]
        values = []
        for each in method.inputs:
            value = args[each.name]
            if owner := method.nodes.get(each.name):
                values.append(_find(value, self._places(args, owner)))
            elif each == method.cyclic and (position := args[method.cycle]) >= 0:
                values.append([self._built_before(args, each.name) + position, *value])
            else:
                values.append(_lower(value, each.type))
        return [(0, ()), (1, values)]

    def _built_before(self, args: Args, name: str) -> int:
        """How many nodes the inputs before this one build."""
        method, count = self._method, 0
        for each in method.inputs:
            if each.name == name:
                break
            if each.type.scalar in NODES:
                values = _flatten(args[each.name])
                if owner := method.nodes.get(each.name):
                    values = [value for value in values if value not in args[owner]]
                count += len(values)
        return count

    def _places(self, args: Args, owner: str) -> dict[int, int]:
        """For each value in a list or a tree, the index of the first node that has it."""
        nodes = enumerate(_flatten(args[owner]), self._built_before(args, owner))
        return {value: index for index, value in reversed(list(nodes))}

    def decode(self, data: bytes, start: int, args: Args) -> Value:
        *count, value = wire.decode_all(data, self._answer_types, start)
        if count and count[0] != len(value):
            holder = self._method.changed
            raise wire.BadAnswer(
                f"it returned k = {count[0]}, but {holder} has no first {count[0]} elements"
            )
        if self._call.answer == NODE_INDEX:
            return self._index_in_list(value, args)
        value = _lift(value, self._call.answer, "the answer")
        return value[0] if value and self._method.signature.returns == NODE_VALUE else value

    def _index_in_list(self, index: int, args: Args) -> int:
        assert self._method.cyclic
        name = self._method.cyclic.name
        position = index - self._built_before(args, name)
        if index != -1 and not 0 <= position < len(args[name]):
            raise wire.BadAnswer(f"the answer is a node that is not in {name}")
        return max(position, -1)


class _DesignSteps(Steps):
    def __init__(self, design: Design) -> None:
        self.operations = [Operation(each, each.returns) for each in design.by_name.values()]
        self._indices = {name: index for index, name in enumerate(design.by_name)}

    def plan(self, args: Args) -> list[Step]:
        inputs = [operation.inputs for operation in self.operations]
        indices = map(self._indices.__getitem__, args["operations"])
        return [
            (index, list(map(_lower, row, inputs[index])))
            for index, row in zip(indices, args["arguments"], strict=True)
        ]

    def decode(self, data: bytes, start: int, args: Args) -> Value:
        types = [self.operations[self._indices[name]].answer for name in args["operations"]]
        sent = [_on_wire(each, 2) for each in types if each != VOID]
        values = iter(wire.decode_all(data, sent, start))
        return [None if each == VOID else _lift(next(values), each, "the answer") for each in types]


def steps_for(interface: Interface) -> Steps:
    if isinstance(interface, Design):
        return _DesignSteps(interface)
    assert isinstance(interface, LeetCodeMethod)
    return _MethodSteps(interface)


def _on_wire(declared: Type, node_dimensions: int) -> Type:
    if declared.scalar in NODES:
        return Type("long", declared.dimensions + node_dimensions)
    return _INT if declared.scalar == NODE_INDEX.scalar else declared


def _flatten(value: Value) -> list[int]:
    if isinstance(value, list | tuple):
        return [number for item in value for number in _flatten(item)]
    return [] if value is None else [value]


def _find(value: Value, places: dict[int, int]) -> Value:
    """A value that no node has gets a node of its own."""
    if isinstance(value, list | tuple):
        return [_find(item, places) for item in value]
    return [places[value]] if value in places else [-1, value]


def _lower(value: Value, declared: Type) -> Value:
    if declared.scalar not in NODES:
        return value
    if declared.dimensions:
        return [_lower(item, declared.element) for item in value]
    return [-1, *(NULL if item is None else item for item in value)]


def _lift(value: Value, declared: Type, subject: str) -> Value:
    if declared.scalar not in NODES:
        return value
    if declared.dimensions:
        name = subject.removeprefix("the ")
        return [_lift(item, declared.element, f"{name}[{at}]") for at, item in enumerate(value)]
    try:
        in_order = _level_order(value, 2 if declared.scalar == "TreeNode" else 1, subject)
        return conform(in_order, declared.scalar, 0)
    except Mismatch as mismatch:
        raise wire.BadAnswer(f"wrong type: {mismatch.explain(subject, declared)}") from None
    except (ValueError, IndexError):
        raise wire.Garbled from None


def _level_order(table: list[list[int]], width: int, subject: str) -> list[int | None]:
    """Subtrees may be shared, so only a node below itself is a cycle."""
    values, links = table

    def children(at: int) -> list[int]:
        return links[width * at : width * (at + 1)] if at >= 0 else []

    if len(links) - links.count(-1) >= len(values) > 0:  # more links than a tree has
        from graphlib import CycleError, TopologicalSorter

        try:
            TopologicalSorter({at: children(at) for at in range(len(values))}).prepare()
        except CycleError:
            cause = "has a cycle: its nodes lead back to an earlier one"
            raise wire.BadAnswer(f"{subject} {cause}") from None
    places = [0] if values else []
    for at in places:
        places += children(at)
        if len(places) > width * MAX_NODES + 1:
            raise wire.BadAnswer(f"{subject} has more than {MAX_NODES:,} nodes")
    while places and places[-1] == -1:
        places.pop()
    return [None if at == -1 else values[at] for at in places]
