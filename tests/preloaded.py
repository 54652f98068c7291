"""The process that launcher.py starts. It imports the command once, and forks for each run."""

import gc
import json
import os
import pkgutil
import socket
import sys
import tempfile
import threading
from contextlib import suppress
from importlib import import_module

from judge.__main__ import start

# Code for other processes, optional extras, and what would bring in `logging`, whose fork handlers
# most commands run without.
NOT_PRELOADED = ("driver", "probe", "cluster", "pytest_plugin", "watch")
# Imported only inside functions, but by most commands.
LIBRARIES = ("platformdirs", "tabulate", "wcwidth")


def _preload(name):
    with suppress(Exception):  # a command that needs this module will report the fault itself
        module = import_module(name)
        if name.startswith("judge"):
            for child in pkgutil.iter_modules(getattr(module, "__path__", [])):
                if not any(word in child.name for word in NOT_PRELOADED):
                    _preload(f"{name}.{child.name}")


def _serve(connection):
    """Returns only in a fork, once that is set up to be the command."""
    while descriptors := socket.recv_fds(connection, 1, 3)[1]:
        with connection.makefile("rb") as requests:
            arguments, cwd, env = json.loads(requests.readline())
        assert threading.active_count() == 1, "a module started a thread as it was imported"
        pid = os.fork()
        for number, descriptor in enumerate(descriptors):
            if pid == 0:
                os.dup2(descriptor, number)
            os.close(descriptor)
        if pid == 0:
            connection.close()
            os.chdir(cwd)
            os.environ.clear()
            os.environ.update(env)
            sys.argv = ["judge", *arguments]
            return
        connection.sendall(b"%d\n" % pid)
        connection.sendall(b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    sys.exit()


if __name__ == "__main__":
    for name in ("judge", *LIBRARIES):
        _preload(name)
    tempfile.tempdir = None  # so that each fork reads its own TMPDIR
    gc.freeze()  # so that a fork's collections do not copy the shared pages
    _serve(socket.socket(fileno=int(sys.argv[1])))
    start()
