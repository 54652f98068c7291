"""Lays a statement out as plain lines, whether it is HTML, Markdown or text."""

import html
import re
import unicodedata
from html.parser import HTMLParser

from judge.model.frozen import frozen

BULLET = "• "

_LAYOUT_TAG = re.compile(
    r"<(?:p|pre|li|div)(?:\s[^<>]{0,200})?>|<(?:strong|b)\b[^<>]*>\s*(?:Input|输入)"
)
_NO_TAG = re.compile(r"<(?!/?[A-Za-z][^<>]*+>|!(?i:doctype)[^<>]*+>)")  # as in an unescaped i<j
_COMMENT = re.compile(r"(?s)<!--.*?(?:-->|\Z)")
_PARAGRAPHS = {"p", "pre", "ul", "ol", "table", "blockquote", "hr", *(f"h{n}" for n in range(1, 7))}
_BLOCKS = _PARAGRAPHS | {"div", "li", "tr", "dl", "dt", "dd", "section", "article", "center"}
# Plugins fold hints and solutions in <details>.
_UNSEEN = {"script", "style", "title", "noscript", "template", "button", "details"}
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff")) | {0xA0: " ", 0x3000: " "}
_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿⁱᵏ]+")
_LOWERED = re.compile("[₀-₉ᵢⱼₖ]+")
_FENCE = re.compile(r"\s*(?:```|~~~)[\w+#-]*\s*")
_INLINE = re.compile(
    r"`+(?P<code>[^`]*)`+|(?P<string>\"[^\"`]*\"(?![A-Za-z]))|\\(?P<escaped>[!-/:-@\[-`{-~])"
    r"|!\[[^\[\]]*\]\([^()]*\)|\[(?P<link>[^\[\]]+)\](?:\((?:https?:|/)[^()]*\)|\[link\])"
    r"|\*\*+|`|</?(?:u|em|i|b|strong|code|span|sub|br)\b[^<>]*>|</sup>|(?P<raised><sup>)"
)
_LEADING_MARKUP = re.compile(r"^(?:[\s#>|=\"]|[-+•](?=\s|$))+")
_EMPHASIS = re.compile(r"[*`]|\\(?=[\[\]<>()_])|(?<!\w)_+(?=[A-Z])|(?<=[a-z:])__(?!\w)")


@frozen
class Line:
    text: str
    number: int  # in its file
    preformatted: bool = False

    @property
    def bare(self) -> str:
        """The words alone, without Markdown's bullets, emphasis and table bars."""
        words = _LEADING_MARKUP.sub("", _EMPHASIS.sub("", self.text)).replace("|", " ")
        return " ".join(words.split()).rstrip('"#= ')


def split_lines(text: str) -> list[Line]:
    return [Line(line, number) for number, line in enumerate(tidy(text).split("\n"), 1)]


def html_lines(text: str, *, is_page: bool) -> list[Line]:
    """Unless it `is_page`, Markdown may surround the tags, so its own line breaks count."""
    layout = _HtmlLayout(is_page)
    layout.feed(_NO_TAG.sub("&lt;", _COMMENT.sub(lambda x: "\n" * x[0].count("\n"), text)))
    layout.close()
    return layout.lines


def plain_lines(text: str) -> list[Line]:
    if _LAYOUT_TAG.search(text):
        return _without_markdown(html_lines(text, is_page=False), headings_only=True)
    return _without_markdown(split_lines(text), headings_only=False)


def tidy(text: str) -> str:
    """Powers come out as 10^4 and subscripts as a_i."""
    if text.isascii():
        return text
    text = _RAISED.sub(lambda found: "^" + _level(found[0]), text.translate(_INVISIBLE))
    return _LOWERED.sub(lambda found: "_" + _level(found[0]), text)


def _level(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-")


def _without_markdown(lines: list[Line], *, headings_only: bool) -> list[Line]:
    """In HTML, only the lines that a README puts around the site's page are Markdown."""
    plain, fenced = [], False
    for line in lines:
        text = line.text
        if _FENCE.fullmatch(text):
            fenced, text = not fenced, ""
        elif not (fenced or line.preformatted) and (text.startswith("#") or not headings_only):
            text = re.sub(r"^\s*[-*+]\s+", BULLET, re.sub(r"^(?:\s*>(?!=))+ ?", "", text))
            text = _INLINE.sub(_inline_text, text)
            text = html.unescape(text) if re.search(r"&(?:[lg]t|quot|nbsp|#\d+);", text) else text
        plain.append(Line(tidy(text), line.number, fenced or line.preformatted))
    return plain


def _inline_text(found: re.Match[str]) -> str:
    if found["raised"]:
        return "^"
    return found["code"] or found["string"] or found["escaped"] or found["link"] or ""


class _HtmlLayout(HTMLParser):
    """Keeps every space that a value may hold."""

    def __init__(self, is_page: bool) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._is_page, self._text, self._number = is_page, "", 1
        self._in_pre = self._in_item = False
        self._unseen: str | None = None
        self._raised_from = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSEEN:
            self._unseen = self._unseen or tag
        elif tag == "br":
            self._break()
        elif tag in _BLOCKS:
            self._end_block(tag)
        elif tag == "img" and self._is_page:
            self._write(f"[image: {dict(attrs).get('alt') or dict(attrs).get('src')}]")
        self._in_pre |= tag == "pre"
        self._in_item |= tag == "li"
        self._raised_from = len(self._text) if tag == "sup" else self._raised_from
        self._write({"li": BULLET, "sub": "_", "td": " ", "th": " "}.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = None
        elif tag in _BLOCKS:
            self._end_block(tag)
            self._in_pre &= tag not in ("pre", "tr", "table")
            self._in_item &= tag not in ("li", "ul", "ol")
        elif tag == "sup" and (power := self._text[self._raised_from :].translate(_INVISIBLE)):
            bare = power.strip()
            bare = bare if re.fullmatch(r"-?\w*", bare) else f"({bare})"
            raised = f"^{bare}{power[len(power.rstrip()) :]}" if bare else power
            self._text = self._text[: self._raised_from] + raised
        elif tag == "sub":
            self._text = self._text.removesuffix("_")

    def handle_data(self, data: str) -> None:
        if (self._is_page or self._in_item) and not self._in_pre:
            data = re.sub(r"(?a)(?<![ \t])[ \t]*\n\s*", " ", data)
        for offset, part in enumerate(data.split("\n")):
            if offset:
                self._break()
            self._write(part, offset)

    def close(self) -> None:
        super().close()
        self._break()

    def _write(self, text: str, offset: int = 0) -> None:
        if not self._text.strip():
            self._number = self.getpos()[0] + offset
        if not self._unseen:
            self._text += text

    def _end_block(self, tag: str) -> None:
        if self._text.strip() == BULLET.strip():
            return  # a bullet stays with the paragraph that it opens
        if self._text.strip():
            self._break()
        self._text = ""
        if tag in _PARAGRAPHS and self.lines and self.lines[-1].text:
            self._break()

    def _break(self) -> None:
        text = tidy(self._text if self._in_pre else self._text.strip())
        self.lines.append(Line(text, self._number, self._in_pre))
        self._text = ""
