"""A program's output must have the expected tokens."""

from dataclasses import replace
from functools import lru_cache

from judge.grading.helper import Helpers
from judge.grading.outcome import ACCEPTED, Judgement, Prepared
from judge.model.tokens import TokenRules, default_rules, rules_of
from judge.model.verdict import Verdict


def check(helpers: Helpers, prepared: Prepared, answer: bytes) -> Judgement:
    (rules, without), expected = _rules(helpers), prepared.expected
    if difference := rules.difference(expected, answer):
        remedy = rules.remedy(expected, answer)
        return Judgement(Verdict.WA, f"{difference}\n{remedy}" if remedy else difference)
    needed = [name for name, each in without.items() if each.difference(expected, answer)]
    return replace(ACCEPTED, assumed=tuple(needed)) if needed else ACCEPTED


@lru_cache(maxsize=1)
def _rules(helpers: Helpers) -> tuple[TokenRules, dict[str, TokenRules]]:
    """With what the site adds to the problem's own rules, each with the rules that lack it."""
    rules = rules_of(problem := helpers.problem)
    stated = default_rules(problem.tolerance, problem.ignore_case)
    without = {
        f"tolerance {rules.absolute:g}".replace("e-0", "e-"): replace(
            stated, yes_no_in_any_case=rules.yes_no_in_any_case
        ),
        "any-case yes/no": replace(rules, yes_no_in_any_case=False),
    }
    return rules, {name: each for name, each in without.items() if each != rules}
