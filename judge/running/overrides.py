"""The options that stand in for keys of problem.yaml."""

from dataclasses import replace
from typing import Any

from judge.formats.building import naming
from judge.model.errors import InputError
from judge.model.interfaces import Interactive
from judge.model.notes import NoteKind
from judge.model.problem import Case, Problem
from judge.model.scoring import SCORINGS, Scoring
from judge.model.tester import UnderTester
from judge.running.options import Options
from judge.workspace.case_files import Entry
from judge.workspace.loaded import Loaded

_DEFAULT_SEEDS = range(1, 11)


def overridden(problem: Problem, options: Options) -> Problem:
    helpers: dict[str, Any] = dict(options.helpers)
    given = [*helpers, *["ignore-case"] * options.ignore_case, *["tester"] * bool(options.tester)]
    if refused := next((key for key in given if not problem.interface.takes_helpers), None):
        raise InputError(
            f"--{refused} is for whole programs, and {problem.name} is solved by a class"
        )
    interface = options.under_tester or (Interactive() if options.interactor else problem.interface)
    if isinstance(interface, UnderTester):
        if rival := next((key for key in helpers if key != "generator"), None):
            raise InputError(f"--{rival} does not go with a tester, which judges by itself")
        helpers |= {"checker": None, "interactor": None, "scorer": None}
    if options.generator:
        helpers["generator_arguments"] = options.generator_command[1]
    changed = replace(
        problem,
        interface=interface,
        tolerance=problem.tolerance if options.tolerance is None else options.tolerance,
        ignore_case=problem.ignore_case or options.ignore_case,
        scoring=_scoring(problem, options, isinstance(interface, UnderTester)),
        site=options.site or problem.site,
        **helpers,
    )
    token_flag = (
        "--ignore-case" if options.ignore_case else options.tolerance is not None and "--tolerance"
    )
    if token_flag and (changed.checker or changed.scorer):
        program = "checker" if changed.checker else "scorer"
        raise InputError(f"{token_flag} is for the judge's own check, which a {program} replaces")
    settled = {
        NoteKind.NO_TIME_LIMIT: options.time_limit,
        NoteKind.UNUSED_HELPER: options.checker or options.interactor or options.tester,
    }
    return replace(changed, notes=tuple(x for x in changed.notes if not settled.get(x.kind)))


def with_seeded_cases(loaded: Loaded, problem: Problem) -> tuple[Loaded, Problem]:
    """Where a seed alone makes a case, and the problem lists no seeds."""
    if not problem.interface.takes_seeds or any(entry.seeds for entry in loaded.entries):
        return loaded, problem
    why = "Not run, since the tester makes its own cases"
    notes = naming(NoteKind.TEST_LEFT_OUT, why, [entry.case.id for entry in loaded.entries])
    files = (path for entry in loaded.entries for path in entry.case.files)
    entries = [Entry(Case("seeds/seed", {"input": ""}), [_DEFAULT_SEEDS])]
    seeded = replace(loaded, entries=entries, secrets=(*loaded.secrets, *files))
    origins = problem.origins or tuple(problem.interface.programs)
    return seeded, replace(problem, origins=origins, notes=(*problem.notes, *notes))


def flags_of(options: Options) -> tuple[tuple[str, str], ...]:
    """Those that were given, each with its value. A switch has an empty one."""
    values = {f"--{key}": getattr(options, key) for key in ("score", "tolerance", "site")}
    values |= {f"--{key}": path for key, path in options.helpers.items()}
    values["--tester"] = options.under_tester and options.under_tester.command_line
    values["--ignore-case"] = "" if options.ignore_case else None
    return tuple((flag, str(value)) for flag, value in values.items() if value is not None)


def _scoring(problem: Problem, options: Options, has_tester: bool) -> Scoring:
    if options.score:
        return SCORINGS[options.score]
    undecided = (has_tester or options.scorer or problem.scorer) and problem.scoring == Scoring()
    return SCORINGS["maximize"] if undecided else problem.scoring
