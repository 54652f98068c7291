"""Checks an answer's type, and encodes it."""

from __future__ import annotations

from struct import Struct, pack
from struct import error as PackError

from . import Any

SIZE = Struct("<I")
CODES = {"int": "i", "long": "q", "double": "d", "boolean": "?"}
PYTHON_TYPES = {"int": int, "long": int, "double": float, "boolean": bool, "String": str}


class WrongType(Exception):
    where = ""


def encode(value: Any, scalar: str, dimensions: int) -> bytes:
    if not dimensions:
        return encode_scalar(value, scalar)
    if type(value) not in (list, tuple):
        value = as_sequence(value, allow_text=scalar == "char" and dimensions == 1)
    if dimensions == 1 and set(map(type, value)) == {PYTHON_TYPES.get(scalar)}:
        length = SIZE.pack(len(value))
        try:
            if scalar != "String":
                return length + pack(f"<{len(value)}{CODES[scalar]}", *value)
            return length + b"".join([SIZE.pack(len(x)) + x for x in map(str.encode, value)])
        except (PackError, UnicodeError):
            pass  # the slow way finds the element at fault
    return encode_each(value, encode, scalar, dimensions - 1)


def encode_each(items: Any, encode_item: Any, scalar: str, dimensions: int) -> bytes:
    parts = [SIZE.pack(len(items))]
    for index, item in enumerate(items):
        try:
            parts.append(encode_item(item, scalar, dimensions))
        except WrongType as wrong:
            wrong.where = f"[{index}]{wrong.where}"
            raise
    return b"".join(parts)


def as_sequence(value: Any, allow_text: bool) -> list[Any]:
    indexed = hasattr(value, "__getitem__") and hasattr(value, "__len__")
    text = isinstance(value, (str, bytes, bytearray)) and not allow_text
    if not indexed or text or hasattr(value, "keys") or getattr(value, "ndim", 1) == 0:
        raise WrongType(describe(value))
    return list(value)


def encode_scalar(value: Any, scalar: str) -> bytes:
    if type(value) is not PYTHON_TYPES.get(scalar):
        if type(value).__module__ == "numpy" and getattr(value, "ndim", 1) == 0:
            value = value.item()
        allowed: Any = (int, float) if scalar == "double" else PYTHON_TYPES.get(scalar, str)
        if not isinstance(value, allowed) or isinstance(value, bool) != (scalar == "boolean"):
            raise WrongType(describe(value))
    try:
        if scalar == "String":
            text = str.encode(value)
            return SIZE.pack(len(text)) + text
        return SIZE.pack(ord(value)) if scalar == "char" else pack("<" + CODES[scalar], value)
    except (PackError, OverflowError):
        raise WrongType(f"{describe(value)}, which is out of range") from None
    except (UnicodeError, TypeError):
        raise WrongType(describe(value)) from None


def describe(value: Any) -> str:
    import reprlib

    if value is None:
        return "None"
    if isinstance(value, int) and value.bit_length() > 1000:
        return "a huge int"
    return f"the {type(value).__name__} {reprlib.repr(value)}"
