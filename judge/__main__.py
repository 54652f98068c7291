"""The command's entry, kept light so that a Ctrl-C during the imports ends quietly."""

import atexit
import gc
import os
import signal
import sys


def _hold_interrupts() -> None:
    if hasattr(signal, "pthread_sigmask"):  # Windows is turned away later
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _leave(exit_codes: list[int]) -> None:
    """Taking every module apart would be a twentieth of a short run."""
    for code in exit_codes:
        try:
            sys.stdout.flush()
            sys.stderr.flush()
        except (AttributeError, OSError, ValueError):  # closed: the interpreter deals with that
            return
        os._exit(code)


def start() -> None:
    # An import can lose a KeyboardInterrupt, or turn it into another error. So a Ctrl-C waits
    # until the command is loaded, when `cli` lets it through.
    _hold_interrupts()
    gc.set_threshold(50_000)  # collecting during the imports finds nothing, and slows a short run
    exit_codes: list[int] = []
    atexit.register(_leave, exit_codes)  # the first to be registered is the last to run
    from judge.cli.main import main
    from judge.sandbox.interrupts import raise_again_if_dropped

    raise_again_if_dropped(KeyboardInterrupt)  # in the imports that come later
    try:
        main()
    except SystemExit as end:
        exit_codes += [end.code] if isinstance(end.code, int) else []
        raise
    finally:
        _hold_interrupts()


if __name__ == "__main__":
    start()
