"""Takes the server through a case of our own before it forks any.

A first run specialises bytecode and fills the interpreter's caches. Left to the children, each
would do that again, and copy every page that it wrote.
"""

from __future__ import annotations

import marshal
import os
import sys

from . import Any, channel
from .solution import Solution

SOURCE = """
class WarmUp:
    def call(self, text, *nodes):
        print(*map(int, text.split()), end="")
        return 0
"""
ROUNDS = 10

# The same call in the steps of a LeetCode-style case, with a list and a tree as well.
INPUTS = [("String", 0), ("ListNode", 0), ("TreeNode", 0)]
OPERATION: dict[str, Any] = {"name": "call", "inputs": INPUTS, "scalar": "int"}
OPERATION.update(dimensions=0, takes_nodes=True, hidden=0, holder=-1, counted=False)
STEPS = [(0, []), (1, ["", [-1, 1, 2], [-1, 1, 2]])]
# And as a free function's.
FUNCTION: dict[str, Any] = {"source": f"{SOURCE}call = WarmUp().call"}
FUNCTION.update(role="serve", calls=[("call", b"((V\nt(dt.")], preamble="")  # pickled: call("")


def warm_up(kind: type[Solution], setup: dict[str, Any]) -> None:
    ours = {"source": SOURCE, "class": "WarmUp", "method": "call", "returns": ("int", 0)}
    steps = {"preamble": "", "operations": [OPERATION] * 2, "implicit": {}, "sortedcontainers": ""}
    solution = kind({**setup, **ours, **steps})
    call = [""] if kind is Solution else marshal.dumps(STEPS)
    body = marshal.dumps((0, FUNCTION if "functions" in setup else call))
    real = channel.REQUESTS, channel.REPLIES
    channel.REQUESTS, requests = os.pipe()
    channel.REPLIES = os.open(os.devnull, os.O_WRONLY)
    for _ in range(ROUNDS):
        os.write(requests, channel.REQUEST.pack(len(body), channel.LAST_CALL, 0) + body)
        operation, _seconds, (seed, args) = channel.receive()
        solution.importer.reseed(seed)
        solution.converse(operation, args)
        channel.flush_prints()
    for descriptor in (requests, channel.REQUESTS, channel.REPLIES):
        os.close(descriptor)
    channel.REQUESTS, channel.REPLIES = real
    del sys.modules["solution"]
