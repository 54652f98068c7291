"""What the web pages share: templates that escape, and a result that any file can hold."""

from pathlib import Path
from typing import Any

from judge.reports.text import duration, safe, score_text

_TEMPLATES = Path(__file__).with_name("templates")


def render_page(template: str, /, **values: Any) -> str:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # slow to load

    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # Arguments keep the signature's order.
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters |= {"duration": duration, "printable": safe, "score": score_text}
    page = environment.get_template(template).render(**values)
    # A solution's text may hold lone surrogates, which no file can.
    return page.encode(errors="backslashreplace").decode()
