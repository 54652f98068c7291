"""`stress` for a terminal, and as JSON."""

from dataclasses import replace

from judge.model.errors import display_path
from judge.model.verdict import Verdict
from judge.reports.failure import failure_block
from judge.reports.json_report import Document, case_document, cases_from
from judge.reports.terminal import heading, indented
from judge.reports.text import counted, duration, paint, paint_verdict, solution_name
from judge.stress.search import Findings
from judge.stress.testing import Attempt, Target


def opening_warnings(target: Target) -> list[str]:
    """What is known before the search."""
    warnings = []
    if target.unchecked_constraints:
        path = display_path(target.submission.problem.folder / "generator.py")
        listed = "".join(f"\n- {sentence}" for sentence in target.unchecked_constraints)
        warnings.append(f"inputs from {path} may break these constraints:{listed}")
    if not target.checks_answers:
        lacking = "no reference" if target.validates else "no validator and no reference"
        warnings.append(
            f"stress cannot check answers here: there is {lacking}. "
            "It finds only crashes and broken limits. To find wrong answers too, give it a "
            "simple, slow solution with --against FILE."
        )
    return warnings


def closing_warnings(target: Target, findings: Findings) -> list[str]:
    warnings = []
    if findings.invalid:
        skipped = counted(findings.invalid, "invalid input")
        warnings.append(f"skipped {skipped} from the generator: {findings.first_invalid}")
    if findings.beyond_oracle and target.oracle:
        fate = "nothing checked" if target.needs_expected else "only the validator checked"
        warnings.append(
            f"{target.oracle.solution.path.name} broke the limits on large inputs, so {fate} "
            f"the answers to {counted(findings.beyond_oracle, 'input')}"
        )
    return warnings


def stress_report(findings: Findings, rerun: str) -> str:
    submission, failure = findings.target.submission, findings.failure
    status = paint_verdict(failure.result.verdict) if failure else paint("no failure", "green")
    blocks = [heading(submission.problem, submission.solution, status)]
    if failure and failure.result.verdict is Verdict.CE:
        return "\n\n".join([*blocks, indented(failure.result.message)])
    notes = [_effort(findings), _checked_by(findings.target, findings)]
    if failure:
        result = replace(failure.result, id=findings.saved.id) if findings.saved else failure.result
        blocks.append(failure_block(submission.problem, result, rerun))
        notes += _about_failure(findings, failure)
    return "\n\n".join([*blocks, indented("\n".join(notes))])


def _effort(findings: Findings) -> str:
    inputs, tried = findings.tried - findings.games, []
    if inputs or not findings.games:
        sizes = f" up to size {findings.largest:,}" if findings.largest else ""
        tried.append(counted(inputs, "input") + sizes)
    if findings.games:
        tried.append(counted(findings.games, "game"))
    return f"tried {' and '.join(tried)} in {duration(findings.seconds)}"


def _checkers(target: Target) -> list[str]:
    problem = target.submission.problem
    validated = target.validates and target.checks_answers and not problem.checker
    checkers = [path.name for path in (problem.interactor, problem.checker) if path]
    checkers += problem.interface.validators if target.checks_answers else ()
    checkers += ["validator.py"] if validated and target.inputs.sizes else []
    checkers += [target.oracle.solution.path.name] if target.oracle else []
    return checkers + (["referee.py"] if target.inputs.games else [])


def _checked_by(target: Target, findings: Findings) -> str:
    if not target.checks_answers and not findings.games:
        return "the answers were not checked"
    return f"answers checked with {' and '.join(_checkers(target))}"


def _about_failure(findings: Findings, failure: Attempt) -> list[str]:
    notes, found = [], findings.found
    if found and found.case.args != failure.case.args:
        sizes = f" from size {found.size:,}" if found.size and found.size != failure.size else ""
        unfinished = "" if findings.is_smallest else ", though a smaller one may fail too"
        notes.append(f"shrank the input{sizes}{unfinished}")
    if findings.target.unchecked_constraints and failure.case.args is not None:
        notes.append("check that this input keeps the constraints in the warning above")
    if saved := findings.saved:
        notes.append(
            f"{'saved' if saved.is_new else 'it is already'} in {display_path(saved.path)}"
        )
    elif failure.result.verdict is not Verdict.JE and findings.target.can_recheck(failure.case):
        notes.append("--save adds it to the test cases")
    return notes


def stress_document(findings: Findings, context: Document) -> Document:
    target, failure = findings.target, findings.failure
    problem, saved = target.submission.problem, findings.saved
    return context | {
        "problem": problem.name,
        "cases_from": cases_from(problem),
        "solution": solution_name(target.submission.solution.path, problem.folder.parents[1]),
        "checked_with": _checkers(target),
        "tried": findings.tried,
        "seconds": round(findings.seconds, 3),
        "failure": failure and case_document(failure.result) | {"seed": failure.seed},
        "saved": saved and saved.id,
        "warnings": opening_warnings(target) + closing_warnings(target, findings),
    }
