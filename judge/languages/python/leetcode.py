"""Python classes as LeetCode runs them."""

import marshal
import re
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from judge.languages.python.codec import nested
from judge.languages.python.runner import PythonRunner, decoded, started
from judge.languages.python.syntax import leetcode_class
from judge.languages.runner import Submission
from judge.languages.steps import Operation, steps_for
from judge.languages.submit_region import as_submitted
from judge.model.values import Args

# The site imports all their names, in this order, then the built-ins again, then the modules.
_STARRED = """
    typing string re datetime collections heapq bisect copy math random statistics itertools
    functools operator io sys json
"""
_SORTED = ("SortedList", "SortedKeyList", "SortedDict", "SortedSet", "sortedcontainers")
_as_lists = partial(nested, list)  # a referee gives tuples


def implicit_names(source: str) -> dict[str, str]:
    """For each word of the source that the site defines, the module that it comes from."""
    modules = _STARRED.split()
    origins: dict[str, str] = {}
    for name in modules:
        module = import_module(name)
        public = (each for each in vars(module) if not each.startswith("_"))
        origins |= dict.fromkeys(getattr(module, "__all__", public), name)
    origins |= {name: name for name in modules} | dict.fromkeys(_SORTED, "sortedcontainers")
    words = set(re.findall(r"(?<![.\w])\w+", source)) - set(vars(import_module("builtins")))
    return {word: origins[word] for word in words if word in origins}


class _Runner(PythonRunner):
    def __init__(self, submission: Submission) -> None:
        super().__init__(submission)
        self.codec = self._steps = steps_for(submission.problem.interface)
        self._dimensions = [[t.dimensions for t in each.inputs] for each in self._steps.operations]
        self._implicit = implicit_names(submission.source)
        spec = "sortedcontainers" in self._implicit.values() and find_spec("sortedcontainers")
        self._sorted_containers = str(spec.origin) if spec else ""
        self.libraries += [str(Path(self._sorted_containers).parent)] if spec else []

    def _setup(self) -> dict[str, Any]:
        interface = self.submission.problem.interface
        return super()._setup() | {
            "usage": leetcode_class(interface.class_name, interface.declarations),
            "operations": list(map(_describe, self._steps.operations)),
            "implicit": self._implicit,
            "sortedcontainers": self._sorted_containers,
        }

    def encode(self, args: Args, seed: int) -> bytes:
        """Marshalled twice, so that the driver can make a fresh copy for each timed call."""
        steps = [
            (index, list(map(_as_lists, values, self._dimensions[index])))
            for index, values in self._steps.plan(args)
        ]
        return marshal.dumps((seed, marshal.dumps(steps, 4)), 4)


def _describe(operation: Operation) -> dict[str, Any]:
    return {
        "name": operation.declared.method,
        "inputs": [(each.scalar, each.dimensions) for each in operation.inputs],
        "takes_nodes": operation.takes_nodes,
        "scalar": operation.answer.scalar,
        "dimensions": operation.answer.dimensions,
        "hidden": len(operation.hidden),
        "holder": operation.holder,
        "counted": operation.counted,
    }


def build(submission: Submission) -> PythonRunner:
    return started(_Runner(as_submitted(decoded(submission))))
