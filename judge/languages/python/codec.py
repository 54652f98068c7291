"""A call's arguments, as the Python driver reads them."""

import marshal
from collections.abc import Callable

from judge.languages import wire
from judge.model.values import Args, Value


class MarshalledCall(wire.OneCall):
    def encode(self, args: Args, seed: int = 0) -> bytes:
        """The driver uses only the seed of a case's first call."""
        # marshal is unsafe to read from a stranger, but here only the solution reads it.
        values = [
            nested(tuple, args[p.name], p.type.dimensions) for p in self._signature.parameters
        ]
        return marshal.dumps((seed, values), 4)


def nested(kind: Callable[[Value], Value], value: Value, dimensions: int) -> Value:
    """As tuples or as lists. Copies also keep two equal rows from being one list."""
    if dimensions > 1:
        return kind([nested(kind, item, dimensions - 1) for item in value])
    return kind(value) if dimensions else value
