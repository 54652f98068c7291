"""judge doctor"""

from dataclasses import asdict
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import Exit
from judge.cli.publishing import Status, finish
from judge.doctor.checks import Check, run_checks
from judge.model.results import Report
from judge.reports.json_report import context_document
from judge.reports.terminal import with_footer
from judge.reports.text import WIDTH, paint, safe, wrap
from judge.running.worker import in_worker
from judge.sandbox.isolation import available_isolation

_HEADINGS = {"language": "Languages", "guard": "Guards against", "limit": "Limits on"}
_STYLES = {"ok": "green", "missing": "yellow", "failed": "red"}


@shared.command("doctor")
@click.option("--python", metavar="PATH", help="The interpreter to try.")
@shared.json_option
def command(**_: Any) -> Exit:
    """Try each language, guard and limit on this machine.

    \b
    Example:
      judge doctor
    """
    planner = shared.current_planner()
    checks = list(in_worker(lambda: run_checks(planner)))
    context = Report(planner.workspace.root, available_isolation(), ())
    text = with_footer("\n\n".join(_section(kind, checks) for kind in _HEADINGS), context)
    document = context_document(context) | {"checks": list(map(asdict, checks))}
    # What the machine is known to lack is no fault; what it should have and does not, is.
    promised = ("guard", "limit") if context.isolation.level == "full" else ()
    broken = (c.status == "failed" or (c.status != "ok" and c.kind in promised) for c in checks)
    return finish(Status(Exit.FAILED if any(broken) else Exit.OK), text, lambda: document)


def _section(kind: str, checks: list[Check]) -> str:
    lines = [paint(_HEADINGS[kind], "bold")]
    for check in checks:
        if check.kind == kind:
            lines.append(f"  {check.name:<25}{paint(check.status, _STYLES[check.status])}")
            lines += [f"    {line}" for line in wrap(safe(check.detail), WIDTH - 4) if line]
    return "\n".join(lines)
