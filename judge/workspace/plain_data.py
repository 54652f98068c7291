"""JSON files, and their settings in the tree that `Fields` reads."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from judge.model.errors import InputError
from judge.workspace.text import NOT_UNICODE
from judge.workspace.yaml_tree import Mapping, Node, Quoted, Sequence


def parse_json(data: bytes, path: Path | None, then: Callable[[Any], Any] = lambda x: x) -> Any:
    """`then` converts the value, and may find it too deep as well."""
    try:
        return then(json.loads(data))
    except UnicodeDecodeError as error:
        raise InputError(NOT_UNICODE, path, data.count(b"\n", 0, error.start) + 1) from None
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON: {error.msg}", path, error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError("this JSON is nested too deeply, or has too long a number", path) from None


def as_node(data: Any) -> Node:
    """Its lines are all 0, which messages leave out. A key with null is not there."""
    if isinstance(data, dict):
        mapping = Mapping(0)
        mapping.items = {str(key): as_node(item) for key, item in data.items() if item is not None}
        mapping.lines = dict.fromkeys(mapping.items, 0)
        return mapping
    if isinstance(data, list | tuple):
        sequence = Sequence(0)
        sequence.items = list(map(as_node, data))
        sequence.lines.extend([0] * len(data))
        return sequence
    return Quoted(data) if isinstance(data, str) else json.dumps(data)
