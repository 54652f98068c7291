"""A program scores the output, run as AtCoder's visualisers are: `scorer INPUT OUTPUT`."""

import re

from judge.grading.helper import Helpers, last_words
from judge.grading.outcome import Judgement, Prepared
from judge.model.tokens import NUMBER
from judge.model.verdict import Verdict
from judge.sandbox.policy import Invocation

# TopCoder's testers may say more, as in "Seed = 1, Score = 2.0, RunTime = 3 ms".
_SCORE_LINE = re.compile(rb"(?im)^[ \t]*(?:seed = \d+, )?score[ \t]*=(.*?)(?:, [a-z].*)?$")
_MAX_SCORE = 1e100  # so that sums and squares stay finite


def check(helpers: Helpers, prepared: Prepared, answer: bytes) -> Judgement:
    scorer = helpers.get(helpers.problem.helpers["scorer"])
    files = {"input": prepared.args["input"], "output": answer}
    result = scorer.run(Invocation(arguments=tuple(files), files=files))
    facts = result.facts
    printed = facts.stdout if _SCORE_LINE.search(facts.stdout) else facts.stderr
    score = read_score(printed)
    said = without_scores(printed)
    # The other stream may hold only a log, so it counts only where a false 0 would win.
    if helpers.problem.scoring.sign < 0 and not said:
        said = without_scores(facts.stdout + b"\n" + facts.stderr)
    # AtCoder's tools reject an output with a reason and a 0, which must not win `minimize`.
    if score == 0 and (said or facts.exit_code):
        return Judgement(Verdict.WA, said or f"{scorer.path.name} rejected the output")
    if facts.exit_code:
        raise scorer.error(f"exited with {facts.exit_code}", result)
    if score is None:
        last = last_words(facts.stdout).rpartition("\n")[2][:200]
        ending = f'; its last line was "{last}"' if last else ""
        raise scorer.error(f'printed no score, as in "Score = 123"{ending}', result)
    return Judgement(Verdict.AC, score=score)


def without_scores(printed: bytes) -> str:
    return last_words(_SCORE_LINE.sub(b"", printed))


def read_score(printed: bytes) -> float | None:
    """From the last `Score = N` line. A whole number stays exact."""
    text = [b"", *_SCORE_LINE.findall(printed)][-1].strip()
    if len(text) > 1000 or not NUMBER.fullmatch(text) or abs(float(text)) > _MAX_SCORE:
        return None
    return int(text) if text.lstrip(b"+-").isdigit() else float(text)
