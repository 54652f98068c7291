"""A referee's `call`, on the confined side of protocols/referee.py.

A call by way of the worker costs half as much again as one straight to the solution. So with an
answer the worker may lend the solution's pipes for a moment. Whatever is unusual goes back to it.
"""

import os
import pickle
import select
import socket
from collections.abc import Callable
from functools import cache
from time import monotonic
from typing import Any

from judge.languages import wire
from judge.model.values import Args, Value, args_freezer

_LOAN_S = 0.02  # the worker checks the solution's limits only between loans
_FRAME_HEADER = 8
_ANSWER_START = _FRAME_HEADER + wire.REPLY.size


class _Over(BaseException):
    """The solution has failed, and the worker knows how."""


@cache
def _unpickled(setup: bytes) -> tuple[Callable[[Args], Args], wire.Codec]:
    signature, codec = pickle.loads(setup)
    return args_freezer(signature), codec


class Caller:
    def __init__(
        self, send: Callable[..., None], receive: Callable[[], Any], control: int, setup: bytes
    ) -> None:
        """The first three are those of the line to the worker."""
        self._send, self._receive, self._control = send, receive, control
        self._freeze, self._codec = _unpickled(setup)
        self._pipes: list[int] = []  # for requests and replies
        self._replies = select.poll()
        self._loan_end = 0.0
        # Of the calls that the worker has not been told of.
        self._count, self._time_s, self._waited_s = 0, 0.0, 0.0
        self._last: tuple[Args, Value] = {}, None

    def play(self, referee: Callable[[Callable[..., Value]], object]) -> object:
        """A failure of the solution ends the game, with no score."""

        def call(**given: Any) -> Value:
            return self._call(given)

        call.__qualname__ = "call"  # as a referee's TypeError should name it
        try:
            return referee(call)
        except _Over:
            return None
        finally:
            self._report()
            for descriptor in self._pipes:
                os.close(descriptor)

    def _call(self, given: Args) -> Value:
        # Tuples, so that a failure shows them as they were, whatever the referee does next.
        args = self._freeze(given)
        if (now := monotonic()) >= self._loan_end:
            return self._through_worker(args, None)
        request = wire.request(wire.CALL, self._codec.encode(args))
        if len(request) > select.PIPE_BUF:  # only part of it might be written
            return self._through_worker(args, None)
        frame = None
        try:
            os.write(self._pipes[0], request)
            frame = b""
            self._replies.poll(1000 * (self._loan_end - now))
            self._waited_s += monotonic() - now
            frame = os.read(self._pipes[1], 1 << 16)
            if frame[4:_FRAME_HEADER] == (len(frame) - _FRAME_HEADER).to_bytes(4, "little"):
                kind, time_s, _ = wire.REPLY.unpack_from(frame, _FRAME_HEADER)
                if frame.startswith(b"JDG1") and kind == wire.ANSWER and time_s >= 0:
                    answer = self._codec.decode(frame, _ANSWER_START, args)
                    self._count += 1
                    self._time_s += time_s
                    self._last = args, answer[:] if type(answer) is list else answer
                    return answer
        except Exception:  # which the worker will meet too, and explain
            pass
        return self._through_worker(args, frame)

    def _report(self) -> None:
        if self._count or self._waited_s:
            self._send("called", self._count, self._time_s, self._waited_s, *self._last)
            self._count, self._time_s, self._waited_s = 0, 0.0, 0.0

    def _through_worker(self, args: Args, received: bytes | None) -> Value:
        """`received` is what has come of the reply, if the request has been sent."""
        self._report()
        self._loan_end = 0.0
        self._send("call", args, None if received is None else received.hex())
        if (reply := self._receive()) is None:
            raise _Over
        answer, lent = reply
        if lent and not self._pipes:
            with socket.socket(fileno=os.dup(self._control)) as control:
                self._pipes = socket.recv_fds(control, 1, 2)[1]
            self._replies.register(self._pipes[1], select.POLLIN)
        self._loan_end = monotonic() + _LOAN_S if lent else 0.0
        return answer
