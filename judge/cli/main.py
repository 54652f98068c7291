"""The `judge` command: finds the subcommand, and turns every failure into a message."""

import io
import signal
import sys
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import click

from judge.cli.output import Exit, show_error
from judge.model.errors import InputError, JudgeError

# Each is the `command` of a module here, which is imported only when it is needed.
_COMMANDS = """
    submit matrix evaluate compare tune profile run debug add stress audit bundle view history
    list_ show new listen import_ export init upgrade doctor
"""
_MODULES = {module.removesuffix("_"): f"judge.cli.{module}" for module in _COMMANDS.split()}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(_MODULES[cmd_name]).command if cmd_name in _MODULES else None


@click.group("judge", cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("-C", "folder", type=click.Path(path_type=Path), metavar="DIR", help="The workspace.")
@click.version_option(package_name="judge-harness")
def cli(folder: Path | None) -> None:
    """A local judge for competitive programming.

    \b
    Example:
      judge submit my_solution.py
    """
    signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})  # held during the imports


def main() -> NoReturn:
    if sys.platform == "win32":
        _fail(
            "judge needs Linux or macOS. On Windows, run it in WSL (wsl --install).", Exit.BAD_INPUT
        )
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    try:
        sys.exit(cli.main(prog_name="judge", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(Exit.BAD_INPUT)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "judge"
        _fail(f"{error.format_message()}\nSee `{command} --help`.", Exit.BAD_INPUT)
    except InputError as error:
        _fail(str(error), Exit.BAD_INPUT)
    except (click.Abort, KeyboardInterrupt):
        _fail("interrupted", Exit.INTERRUPTED)
    except (JudgeError, OSError) as error:
        _fail(str(error), Exit.JUDGE_ERROR)
    except Exception:
        import traceback

        _fail(f"internal error\n{traceback.format_exc()}", Exit.JUDGE_ERROR)


def _fail(message: str, code: Exit) -> NoReturn:
    show_error(message)
    sys.exit(code)
