"""What --param says: a name, and a range or some choices."""

import math
import re
from typing import Any

from judge.model.frozen import frozen

Values = tuple[tuple[str, str], ...]  # as --env would give them; the defaults are ()

_NUMBER = r"[-+]?(?:\d{1,15}(?:\.\d{1,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,2})?"
_RANGE = re.compile(rf"({_NUMBER})\s*\.\.\s*({_NUMBER})\s*(:\s*log)?", re.ASCII)
_DIGITS = 4


@frozen
class Knob:
    name: str
    kind: type  # str for choices, and int or float for a range
    values: tuple[Any, ...]  # the choices, or the range's two ends
    log: bool = False

    def distribution(self) -> Any:
        from optuna.distributions import CategoricalDistribution, FloatDistribution, IntDistribution

        if self.kind is str:
            return CategoricalDistribution(self.values)
        low, high = self.values
        return (IntDistribution if self.kind is int else FloatDistribution)(low, high, self.log)

    def text(self, drawn: Any) -> str:
        """Short enough to type, and so the very value that is reported."""
        if self.kind is not float:
            return str(drawn)
        low, high = self.values
        shared = round(math.log10(max(-low, high) / (high - low)))
        rounded = float(f"{drawn:.{_DIGITS + max(shared, 0)}g}")
        return repr(min(max(rounded, low), high))


def parse_knob(text: str) -> Knob:
    name, _, rest = (part.strip() for part in text.partition("="))
    options = tuple(dict.fromkeys(filter(None, map(str.strip, rest.split(",")))))
    span = _RANGE.fullmatch(rest)
    if not name.isidentifier() or not (span or (len(options) > 1 and ".." not in rest)):
        raise ValueError(f'"{text}" should be like T=0.1..100:log, K=1..9 or MODE=a,b')
    if not span:
        return Knob(name, str, options)
    kind = float if re.search("[.eE]", span[1] + span[2]) else int
    low, high, log = kind(span[1]), kind(span[2]), bool(span[3])
    if low >= high:
        raise ValueError(f'"{text}" should go from a smaller number to a larger one')
    if log and low <= 0:
        raise ValueError(f'"{text}" has :log, so it must start above 0')
    return Knob(name, kind, (low, high), log)
