"""The bytes between the judge and a driver. Everything is little-endian.

A request is its body's size (u32), an operation (u8), a number of seconds (f64) and the body.
A reply is a sandbox frame that holds a kind (u8), the time and the load time (f64) and a payload.

An int is i32, a long i64, a double f64, a boolean u8 and a char u32. A String is its size (u32)
and its UTF-8. An array is its length (u32) and its elements.

With JUDGE_SHARED set, a class's driver ends each case with an empty frame and waits for the next.

A MEASURE request holds cases, each as its size (u32) and a call's body. The driver repeats them
until the seconds are used, resetting the solution between calls. It replies with every call's time
(f64), or with nothing if it cannot reset, and waits for the next such request. In the first
repetition, each time is followed by the answer's size (u32) and the answer.

Such a time is the lesser of two clocks'. The wall clock is cheap to read, but also counts any wait
for the core. The CPU clock takes a system call, so it is read outside the wall clock's span.
"""

import struct
from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterable

from judge.model.signature import Signature, Type
from judge.model.values import Args, Value

CALL, LAST_CALL, RUN_PROGRAM, MEASURE, END = b"CLRME"
READY, ANSWER, WRONG_TYPE, CRASH, OUT_OF_MEMORY, UNFIT, MEASURED = b"RAWCOUM"
THREAD_CRASH = ord("T")  # an exception ended one thread of a program, and the rest goes on
EXITED = ord("X")  # like CRASH, from a program that chose its own exit status
BACKTRACE = ord("B")  # addresses (u64), innermost first, from a process that a signal is ending

REQUEST = struct.Struct("<IBd")
REPLY = struct.Struct("<Bdd")
TIMED_ANSWER = struct.Struct("<dI")

_SIZE = struct.Struct("<I")
_CODES = {"int": "i", "long": "q", "double": "d", "boolean": "?", "char": "I"}
_SCALARS = {scalar: struct.Struct("<" + code) for scalar, code in _CODES.items()}
# Each list costs the judge 64 bytes, but a reply only 4.
_MAX_ARRAYS = 2_000_000


class Garbled(ValueError):
    """No driver would have sent these bytes."""


class BadAnswer(Exception):
    """The driver says that the answer is no value of its type, as with a list that has a cycle."""


class Codec(ABC):
    """Turns a case's arguments into a request's body, and the reply into its answer."""

    @abstractmethod
    def encode(self, args: Args, seed: int = 0) -> bytes: ...

    @abstractmethod
    def decode(self, data: bytes, start: int, args: Args) -> Value:
        """Raises what `decode_all` does, or BadAnswer."""


class OneCall(Codec):
    def __init__(self, signature: Signature) -> None:
        self._signature = signature

    def encode(self, args: Args, seed: int = 0) -> bytes:
        return b"".join(encode(args[p.name], p.type) for p in self._signature.parameters)

    def decode(self, data: bytes, start: int, args: Args) -> Value:
        return decode(data, self._signature.returns, start)


def request(operation: int, body: bytes = b"", seconds: float = 0.0) -> bytes:
    return REQUEST.pack(len(body), operation, seconds) + body


def encode(value: Value, declared: Type) -> bytes:
    scalar = declared.scalar
    if not declared.dimensions:
        if scalar == "String":
            text: bytes = value.encode(errors="replace")
            return _SIZE.pack(len(text)) + text
        return _SCALARS[scalar].pack(ord(value) if scalar == "char" else value)
    length = _SIZE.pack(len(value))
    if declared.dimensions > 1:
        element = declared.element
        return length + b"".join(encode(item, element) for item in value)
    if scalar == "String":
        texts = [item.encode(errors="replace") for item in value]
        return length + b"".join([_SIZE.pack(len(text)) + text for text in texts])
    if scalar == "boolean":
        return length + bytes(value)
    return length + array(_CODES[scalar], map(ord, value) if scalar == "char" else value).tobytes()


def decode(data: bytes, declared: Type, start: int = 0) -> Value:
    return decode_all(data, [declared], start)[0]


def decode_all(data: bytes, types: Iterable[Type], start: int) -> list[Value]:
    """Raises Garbled, or UnicodeDecodeError for a string that is not UTF-8."""
    values, end, arrays_left = [], start, [_MAX_ARRAYS]
    try:
        for declared in types:
            value, end = _decode(data, end, declared.scalar, declared.dimensions, arrays_left)
            values.append(value)
    except struct.error:
        raise Garbled from None
    if end != len(data):
        raise Garbled
    return values


def _decode(
    data: bytes, at: int, scalar: str, dimensions: int, arrays_left: list[int]
) -> tuple[Value, int]:
    if not dimensions and scalar != "String":
        layout = _SCALARS[scalar]
        (value,) = layout.unpack_from(data, at)
        return _character(value) if scalar == "char" else value, at + layout.size
    (length,) = _SIZE.unpack_from(data, at)
    at += _SIZE.size
    if length > len(data) - at:
        raise Garbled
    if not dimensions:
        return data[at : at + length].decode(), at + length
    if dimensions > 1 or scalar == "String":
        arrays_left[0] -= length if dimensions > 1 else 0
        if arrays_left[0] < 0:
            raise Garbled
        items = []
        for _ in range(length):
            item, at = _decode(data, at, scalar, dimensions - 1, arrays_left)
            items.append(item)
        return items, at
    numbers = struct.Struct(f"<{length}{_CODES[scalar]}")
    values, at = numbers.unpack_from(data, at), at + numbers.size
    return list(map(_character, values) if scalar == "char" else values), at


def _character(code: int) -> str:
    if code > 0x10FFFF:
        raise Garbled
    return chr(code)
