"""An HTTP server that takes messages from a browser extension, and from no web page."""

import errno
import re
import socketserver
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any

from judge.model.errors import InputError
from judge.model.problem import MIB
from judge.model.values import brief

# Companion posts to all of these, so one is enough. Those of the most used tools come last.
DEFAULT_PORTS = (10043, 10042, 6174, 4244, 1327, 10045, 27121)
MAX_BODY_MIB = 8

_OWN_HOST = re.compile(r"(?i)(?:localhost|127\.0\.0\.1|\[::1\])(?::[0-9]+)?")
_EXTENSION = re.compile(r"(?:chrome|moz|safari-web|ms-browser)-extension://[\w-]+", re.ASCII)
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "POST",
    "Access-Control-Allow-Headers": "Content-Type",
    "Access-Control-Allow-Private-Network": "true",
}


class Listener(socketserver.ThreadingTCPServer):
    """`receive` is given one body at a time, and raises InputError for a bad one."""

    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 64

    def __init__(
        self, port: int, receive: Callable[[bytes], None], complain: Callable[[str], None]
    ) -> None:
        self.receive, self.complain, self.lock = receive, complain, threading.Lock()
        super().__init__(("127.0.0.1", port), _Handler)

    @property
    def port(self) -> int:
        return int(self.server_address[1])

    def handle_error(self, request: Any, client_address: Any) -> None:
        self.complain(f"a request failed: {sys.exception()!r}")

    def server_close(self) -> None:
        with self.lock:  # a problem that is being written is finished first
            super().server_close()


def open_listener(
    port: int | None, receive: Callable[[bytes], None], complain: Callable[[str], None]
) -> Listener:
    for each in DEFAULT_PORTS if port is None else (port,):
        try:
            return Listener(each, receive, complain)
        except OSError as error:
            if port is not None or error.errno != errno.EADDRINUSE:
                raise InputError(f"cannot listen on port {each}: {error.strerror}") from None
    raise InputError("all of Companion's ports are in use; add one in its options, and pass --port")


class _Handler(BaseHTTPRequestHandler):
    server: Listener
    timeout = 10

    def do_POST(self) -> None:
        status, complaint = self._serve()
        if complaint:
            self.server.complain(complaint)
        self.send_response(status)
        if _EXTENSION.fullmatch(origin := self.headers.get("Origin", "")):
            self.send_header("Access-Control-Allow-Origin", origin)
        for name, value in _PREFLIGHT.items() if status is HTTPStatus.NO_CONTENT else ():
            self.send_header(name, value)
        self.send_header("Content-Length", "0")
        self.end_headers()
        if complaint:
            self._drain()

    do_OPTIONS = do_POST

    def _serve(self) -> tuple[HTTPStatus, str]:
        """Any page can post to localhost, or point a name of its own at it."""
        host, origin = self.headers.get("Host", ""), self.headers.get("Origin")
        if not _OWN_HOST.fullmatch(host):
            return HTTPStatus.FORBIDDEN, f"refused a request for the host {brief(host)}"
        if origin is not None and not _EXTENSION.fullmatch(origin):
            return HTTPStatus.FORBIDDEN, f"refused a request from the page {brief(origin)}"
        if self.command == "OPTIONS":
            return HTTPStatus.NO_CONTENT, ""
        length = self.headers.get("Content-Length", "").strip()
        if not re.fullmatch("[0-9]{1,100}", length):
            return HTTPStatus.LENGTH_REQUIRED, "refused a message without a Content-Length"
        if int(length) > MAX_BODY_MIB * MIB:
            cause = f"refused a message past the limit of {MAX_BODY_MIB} MiB"
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, cause
        body = self.rfile.read(int(length))
        try:
            with self.server.lock:
                self.server.receive(body)
        except InputError as error:
            return HTTPStatus.BAD_REQUEST, f"ignored a message: {error}"
        return HTTPStatus.OK, ""

    def _drain(self) -> None:
        """Closing on a sender that is still writing would reset it before it reads the reply."""
        self.connection.settimeout(1)
        with suppress(OSError):
            for _ in range(16 * MAX_BODY_MIB):
                if not self.rfile.read(MIB):
                    break

    def log_message(self, *_: Any) -> None:
        pass
