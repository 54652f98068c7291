"""Reading statements: the saved samples, other layouts of one problem, and what is unclear."""

import html
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.formats.request import Request
from judge.formats.topcoder.reader import read_statement
from judge.importing.adding import Choices
from judge.importing.importing import import_source
from judge.model.errors import InputError
from judge.model.problem import Limits
from judge.workspace.folders import Workspace
from judge.workspace.text import read_text
from tests.leetcode import cases_of, notes_of, settings_of

SAMPLES = Path(__file__).parent / "statements"
READINGS = json.loads((SAMPLES / "expected.json").read_text())


def read(text, name="statement.txt"):
    return read_statement(text, Path(name), Request())


def examples_of(loaded):
    return [(*args.values(), expected) for args, expected in cases_of(loaded)]


def statement(signature, examples, story="Do it.", notes=""):
    returns, method = signature.partition("(")[0].split()
    return (
        f"Problem Statement\n{story}\nDefinition\nClass: Oven\nMethod: {method}\n"
        f"Returns: {returns}\nMethod signature: {signature}\n"
        f"Notes\n{notes}\nExamples\n{examples}\n"
    )


@pytest.mark.parametrize("name", READINGS)
def test_a_saved_sample_gives_its_right_reading(name):
    draft, right = read(read_text(SAMPLES / name), name), READINGS[name]
    limits = draft.problem.limits
    assert (settings_of(draft)["class"], settings_of(draft)["signature"]) == (
        right["class"],
        right["signature"],
    )
    assert (limits.time, limits.memory) == (right["time"] or 2, right["memory"] or 256)
    assert examples_of(draft) == [(*x["args"], x["expected"]) for x in right["examples"]]
    assert any("needs a validator" in w for w in notes_of(draft)) == (name == "applet-paste.txt")


PLAIN = """\
Problem Statement
Bake the trays.
Definition
Class: Oven
Method: bake
Parameters: String[], long
Returns: int[]
Method signature: int[] bake(String[] trays, long heat)
(be sure your method is public)
Constraints
- heat will be between -5 and 9,007,199,254,740,993, inclusive.
Examples
0)
{"a  b",
 "<&> *"}
9007199254740993
Returns: {1, -2 }
Two steps:
1) mix
2) bake
1)
{}
-5
Returns:
{ }
Nothing to bake.
"""
PLAIN_EXAMPLES = [(["a  b", "<&> *"], 9007199254740993, [1, -2]), ([], -5, [])]
DEFINITION = PLAIN[PLAIN.index("Parameters") : PLAIN.index("(be sure")]
HEAD = PLAIN[: PLAIN.index("Examples")]
CODE = "class Oven {\n  // Returns: the trays\n  int x = 1;\n};\n"


def commented(mark):
    return "".join(f"{mark}{line}\n" for line in PLAIN.splitlines())


def defined(parameters, returns, signature):
    lines = f"Parameters: {parameters}\nReturns: {returns}\nMethod signature: {signature}\n"
    return PLAIN.replace(DEFINITION, lines)


def padded(padding):
    return re.sub(r"(?m)^(Problem Statement|Definition|[01]\)(?=\n))", rf"\1\n{padding}", PLAIN)


LAYOUTS = {
    "padding lost": f"/*\n{padded('????')}*/\n",
    "padding replaced": padded("\ufffd" * 4),
    "padding misread": padded("Â\xa0" * 4),
    "plain": PLAIN,
    "crlf": PLAIN.replace("\n", "\r\n"),
    "double-spaced": PLAIN.replace("\n", "\n\n"),
    "indented": commented("\t "),
    "no-break spaces": PLAIN.replace(" ", "\xa0"),
    "curly quotes": PLAIN.replace('"a  b"', "\u201ca  b\u201d").replace("\n-5", "\n\u22125"),
    "space before colons": PLAIN.replace(": ", " :\n"),
    "square brackets": PLAIN.replace("{", "[").replace("}", "]"),
    "no examples heading": PLAIN.replace("Examples\n", ""),
    "footer": PLAIN + "This problem statement is the exclusive and proprietary property of\n",
    "entities without tags": html.escape(PLAIN),
    "slashes": commented("//") + CODE,
    "slashes with one missing": commented("//").replace("//Two", "Two") + CODE,
    "colour codes": PLAIN.replace("Returns:", "\x1b[1mReturns:\x1b[0m"),
    "hashes": "import sys\n" + commented("# ") + "class Oven: pass\n",
    "dashes": commented("-- ") + "main = pure ()\n",
    "javadoc": "package a;\n/**\n" + commented(" * ") + " */\n" + CODE,
    "block comment": "#include <set>\n/*\n" + PLAIN + "*/\n" + CODE,
    "block comment after code": CODE + "/* " + PLAIN.rstrip() + " */\n",
    "docstring": f'"""\n{PLAIN}"""\nclass Oven: pass\n',
    "page of one pre": f"<html><body><pre>{html.escape(PLAIN)}</pre></body></html>",
    "page of breaks": "<body>" + html.escape(PLAIN).replace("\n", "<br>\n"),
    "page of unclosed tags": "<body>" + "<span>" * 1100 + html.escape(PLAIN).replace("\n", "<p>"),
    "python": defined(
        "tuple (string), long integer", "tuple (integer)", "def bake(self, trays, heat):"
    ),
    "c++": defined(
        "vector <string>, long long",
        "vector <int>",
        "vector <int> bake(vector <string>\ntrays, long long heat)",
    ),
    "c#": defined("string[], long", "int[]", "int[] bake(string[] trays, long heat)"),
    "visual basic": defined(
        "String(), Long",
        "Integer()",
        "Public Function bake(trays As String(), heat As Long) As Integer()",
    ),
    "types eaten by a blog": defined(
        "String[], long", "int[]", "vector bake(vector trays, long long heat)"
    ),
    "markdown table": PLAIN.replace(
        "Class: Oven\nMethod: bake\n" + DEFINITION,
        "| Class: | Oven |\n|---|---|\n| Method: | bake |\n| Returns: | int\\[\\] |\n"
        "| Method signature: | int\\[\\] bake(String\\[\\] trays, long heat) |\n",
    ),
    "markdown with fences": HEAD
    + '## Examples\n### 0)\n```text\n{"a  b", "<&> *"}\n9007199254740993\n```\n'
    "**Returns:** `{1, -2}`\n\n### 1)\n```\n{}\n-5\nReturns: {}\n```\nNothing to bake.\n",
    "markdown with names": HEAD
    + '**Examples**\n1. trays = `{"a  b", "<&> *"}`, heat = `9007199254740993`\n'
    "   Returns: `{1, -2}`\n2. trays = `{}`, heat = `-5`\n   Returns: `{}`\n\nNothing to bake.",
    "an example on each line": HEAD
    + 'Examples\n0) {"a  b", "<&> *"} 9007199254740993 Returns: {1, -2}\n'
    "1) {} -5 Returns: {} Nothing to bake.",
    "unnumbered": HEAD
    + 'Examples\n{"a  b", "<&> *"}\n9007199254740993\nReturns: {1, -2}\nIt takes\n7\n'
    "{}\n-5\nReturns: {}\nNothing to bake.",
    "glued": HEAD
    + 'Examples\n{"a  b", "<&> *"}9007199254740993Returns: {1, -2}Like {3}.{}-5Returns: {}'
    "Nothing to bake.",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_of_a_problem_reads_the_same(layout):
    draft = read(LAYOUTS[layout])
    assert settings_of(draft)["signature"] == "int[] bake(String[] trays, long heat)"
    assert examples_of(draft) == PLAIN_EXAMPLES
    text = draft.documents["statement.md"]
    assert text.startswith("# Oven\n\nBake the trays.\n\nClass")
    assert "\n- heat will be between -5 and 9,007,199,254,740,993, inclusive.\n" in text
    assert text.endswith("```\n\nNothing to bake.\n")


SOURCES = {
    "a.cpp": f'auto a = "/*"; /* {PLAIN}*/ int b; // Returns: 1\n{CODE}',
    "b.cpp": f"/*\n{HEAD}*/\n/* {PLAIN.removeprefix(HEAD)}*/\n{CODE}",
    "c.cpp": commented("// ").replace("Two steps:", "Two steps: /\\") + CODE,
    "d.cpp": f"#if 0\n{PLAIN}#endif\n{CODE}",
    "Oven.java": f"class Oven {{ /** {PLAIN}*/ int x; /* Returns: 1 */ }}",
    "a.py": f"class Oven:\n    text = r'''{PLAIN.rstrip()}'''\n    # Returns: 1\n",
    "Oven.cs": f"using System;\n/*\n{PLAIN}*/\n{CODE}",
    "Oven.vb": commented("' ") + "Public Class Oven\n",
}


@pytest.mark.parametrize("name", SOURCES)
def test_a_statement_starts_and_ends_with_its_comments(name):
    draft = read(SOURCES[name], name)
    text = draft.documents["statement.md"]
    assert (examples_of(draft), draft.problem.notes) == (PLAIN_EXAMPLES, ())
    assert text.startswith("# Oven\n\nBake the trays.\n\nClass")
    assert text.endswith("```\n\nNothing to bake.\n")
    assert "//" not in text


def test_a_note_on_a_comment_names_the_files_line():
    source = "int a;\n\n" + commented("// ").replace("// 9007199254740993", "// x")
    (note,) = read(source, "a.cpp").problem.notes
    assert source.split("\n")[note.line - 1] == "// 0)"


VALUES = [
    ("String f(String s)", r'"say \"hi\" \\"', '"{,}"', ('say "hi" \\', "{,}")),
    ("String f(String s)", r'"/\.\n"', '"Returns: 5"', ("/\\.\\n", "Returns: 5")),
    ("String f(String s)", '"no"', '"007"', ("no", "007")),
    ("char f(char c)", "'x'", "'\"'", ("x", '"')),
    ("double f(double x)", "4.0E8", "1.0E-9", (4e8, 1e-9)),
    ("double f(double x)", ".5", "3", (0.5, 3.0)),
    ("boolean f(boolean b)", "true", "False", (True, False)),
    ("int[][] f(int n)", "2", "{{1}, {}}", (2, [[1], []])),
    ("int f()", "", "4", (4,)),
]


@pytest.mark.parametrize(("signature", "given_", "answer", "meant"), VALUES)
def test_values_mean_what_their_types_say(signature, given_, answer, meant):
    draft = read(statement(signature, f"0)\n{given_}\nReturns: {answer}"))
    assert examples_of(draft) == [meant]


def test_values_that_a_plugin_wrapped_are_joined_only_if_no_space_can_be_lost():
    text = statement("int f(String s, int[] a)", '0)\n"ab \ncd"\n{12\n34}\n\nReturns: 1')
    lines = [f"// {line}" for line in text.replace("Definition", "DEFINITION").splitlines()]
    assert examples_of(read("\n".join(lines))) == [("ab cd", [1234], 1)]
    with pytest.raises(InputError, match=r"example 0 .* broken across lines"):
        read("\n".join(map(str.rstrip, lines)))


GOOD = "0)\n1\n2\nReturns: 3\n"
UNCLEAR = {
    "too few values": ("int f(int a, int b)", GOOD + "1)\n1\nReturns: 3", 1),
    "too many values": ("int f(int a, int b)", GOOD + "1)\n1\n2\n3\nReturns: 6", 1),
    "too many, unnumbered": ("int f(int a)", "1\n2\nReturns: 3", 0),
    "cut off": ("int f(int a, int b)", GOOD + "1)\n1\n2", 1),
    "in the middle": ("int f(int a, int b)", GOOD + "1)\n1\nx\n2)\n1\n1\nReturns: 2", 1),
    "number lost": ("int f(int a, int b)", GOOD + "5\n6\nReturns: 11", 1),
    "out of range": ("int f(int a, int b)", GOOD + "1)\n1\n2\nReturns: 3000000000", 1),
    "a fraction for an int": ("int f(int a, int b)", GOOD + "1)\n1\n2\nReturns: 1.5", 1),
    "thousands": ("int f(int a, int b)", GOOD + "1)\n1\n2\nReturns: 1,000", 1),
    "thousands, or two values": ("int f(int a, int b)", GOOD + "1)\n1,000\nReturns: 1", 1),
    "a sign apart": ("int f(int a, int b)", GOOD + "1)\n1\n2\nReturns: - 1", 1),
    "a list that looks like an example": (
        "int f(int a)",
        "0)\n1\nReturns: 5\n1) 3\nReturn 4 apples\n1)\n2\nReturns: 6",
        1,
    ),
    "an elided array": ("int f(int[] a)", "0)\n{1, 2, ..., 9}\nReturns: 1", 0),
    "an unescaped quote": ("String f(int a)", '0)\n1\nReturns: "a"b"', 0),
    "mixed backslashes": ("int f(String s)", '0)\n"\\\\ \\/"\nReturns: 1', 0),
    "glued arguments": ("int f(int a, int b)", "103Returns: 5", 0),
    "glued answer": ("int f(int[] a)", "{1}Returns: 1{4, 6}Returns: 104 + 6 = 10.", 1),
    "glued argument": ("int f(int a)", "7Returns: 1It takes 2.15Returns: 4", 1),
    "glued answer and argument": ("int f(int a)", "7Returns: 512Returns: 4", 0),
}


@pytest.mark.parametrize("kind", UNCLEAR)
def test_what_is_unclear_is_reported_with_its_number(space, kind):
    signature, examples, number = UNCLEAR[kind]
    with pytest.raises(InputError, match=rf"<stdin>:\d+: example {number} is unclear"):
        import_source(statement(signature, examples).encode(), Workspace(space.root), Choices())


def test_unclear_examples_can_be_left_out_and_the_rest_keep_their_numbers():
    examples = GOOD + "1)\n1\nReturns: 9\n2)\n4\n5\nReturns: 9"
    draft = read(statement("int f(int a, int b)", examples))
    cases = [(entry.case.id, entry.case.expected) for entry in draft.entries]
    assert cases == [("examples/0", 3), ("examples/2", 9)]
    (note,) = draft.problem.notes
    assert str(note).startswith("statement.txt:15: example 1 is unclear: b should be int")
    assert note.withholds_acceptance


def test_examples_that_are_all_unclear_keep_their_numbers():
    with pytest.raises(
        InputError, match=r"(?s)example 0 is.*Put each value.*example 1 is unclear[^\n]*$"
    ):
        read(statement("int f(int a)", "0)\n@\n1\nReturns: 1\n1)\n@\n2\nReturns: 2"))


def test_backslashes_that_may_be_markdowns_are_unclear():
    text = statement("int f(String s)", '0\\)\n"\\*.\\*"\nReturns: 1')
    with pytest.raises(InputError, match=r"example 0 is unclear: .* may be Markdown's"):
        read(text.replace("Examples", "## Examples"))


def test_text_that_only_looks_like_markup_is_kept():
    story = "A page starts with <html> or +-*/\nSo does this."
    draft = read(statement("int f(String s)", '0)\n"<html>"\nReturns: 1', story))
    assert "So does this." in draft.documents["statement.md"]
    page = statement("int f(String s)", '0)\n<pre>"a<b>c"</pre>Returns: 1').replace("\n", "<p>")
    assert examples_of(read(f"<body>{page}")) == [("a<b>c", 1)]


def test_a_comma_in_a_limit_is_read_as_the_arena_means_it():
    limits = "Limits\nTime limit (s): 2,000\nMemory limit (MB): 1,024\nConstraints"
    assert read(PLAIN.replace("Constraints", limits)).problem.limits == Limits(2, 1024)


@pytest.mark.parametrize(
    ("most", "power"), [("109", "10^9"), ("1018", "10^18"), ("1,109", None), ("100", None)]
)
def test_a_power_that_a_paste_may_have_flattened_is_pointed_out(most, power):
    notes = f"Constraints\n- a will be between 1 and {most}, inclusive."
    draft = read(statement("int f(long a)", "0)\n1\nReturns: 1", notes=notes))
    assert re.findall(r"may be (\S+)", str(draft.remarks)) == ([power] if power else [])


OLD_STORY = "Class Name: Oven\nMethod Name: bake\nExamples:\nWith no trays, it returns nothing.\n"


def test_an_old_statement_is_read_by_its_second_definition():
    assert examples_of(read(OLD_STORY + PLAIN)) == examples_of(read(PLAIN))


@pytest.mark.parametrize("suffix", ["LL", "ll", "L", "ULL"])
def test_a_number_may_have_its_type_suffix(suffix):
    examples = f'0)\n{{ 4{suffix}, -7{suffix} }}\n9{suffix}\n"1LL"\nReturns: 11{suffix}'
    draft = read(statement("long f(long[] a, long b, String c)", examples))
    assert examples_of(draft) == [([4, -7], 9, "1LL", 11)]


REFUSED = {
    "": "not a whole TopCoder statement",
    HEAD: "no Examples",
    PLAIN + PLAIN: "second statement",
    OLD_STORY.replace("Oven", "Kiln") + PLAIN: "second statement starts",
    OLD_STORY + HEAD: "examples are only prose",
    HEAD + "Examples\nWith no trays, nothing is baked.": "its examples are only prose",
    PLAIN.replace("(be sure", "Method: init\nReturns: int\n(be sure"): "several methods",
    PLAIN.replace("Parameters: String[]", "Parameters: int[]"): "gives trays two types",
    PLAIN.replace("String[], long", "String[]"): "lists 1 types, but the signature has 2",
    PLAIN.replace("String[]", "vector"): 'cannot tell the type of trays: "vector"',
}


@pytest.mark.parametrize(("text", "cause"), REFUSED.items(), ids=REFUSED.values())
def test_a_statement_that_cannot_be_a_problem_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("note", "tolerance"),
    [
        ("- The returned value must have an absolute or relative error less than 1E-6.", 1e-6),
        ("- Relative or absolute error of at most 10^(-4) is fine.", 1e-4),
        ("- Your answer must have an absolute or relative\nerror of 10-7.", 1e-7),
        ("- The absolute or relative error may be 5*10^-3.", 5e-3),
        ("- Your return must be accurate to within 0.01.", 0.01),
        ("- Your answer is accepted if it differs from ours by at most 1e-4.", 1e-4),
        ("- The absolute or relative error may be 10⁻⁶.", 1e-6),
        ("- Your answer must be correct to 3 decimal places.", None),
        ("- A 0.01 error in the length will not change the result.", None),
        ("- The oven is within 0.001 metres of the wall.", None),
        ("- An absolute error of 1e-2 or a relative error of 1e-9 is fine.", None),
    ],
)
def test_the_tolerance_is_the_one_that_the_statement_names(note, tolerance):
    draft = read(statement("double f(int a)", "0)\n1\nReturns: 0.5", notes=note))
    assert settings_of(draft).get("tolerance") == tolerance
    assert any("several tolerances" in w for w in notes_of(draft)) == ("1e-2" in note)
    assert any("not read as a tolerance" in w for w in notes_of(draft)) == ("places" in note)


@pytest.mark.parametrize(
    ("story", "several"),
    [
        ("If there are multiple solutions, you may return any of them.", True),
        ("Any valid answer will be accepted.", True),
        ("Return the indices in any order.", True),
        ("Construct and return any such graph.", True),
        ("Construct and return one such graph.", True),
        ("If there are multiple such sequences, you can choose any one of them.", True),
        ("The order of the returned elements does not matter.", True),
        ("Note that there are other correct answers.", True),
        ("Your solution will be accepted if the sizes add up to n.", True),
        ("The piles can be listed in any order.", True),
        ("The elements of your return value may be in any order.", True),
        ("Any valid schedule will do.", True),
        ("Your answer will be accepted if its relative error is at most 1e-9.", False),
        ("The edges may be given in any order.", False),
        ("Do not return any leading zeros.", False),
        ("If there are multiple valid answers, return the smallest.", False),
        ("If there are multiple solutions, return the lexicographically smallest.", False),
        ("You may visit the towns in any order, and skip any of them. Return the cost.", False),
    ],
)
def test_prose_that_allows_several_answers_asks_for_a_validator(story, several):
    draft = read(statement("int f(int a)", "0)\n1\nReturns: 1", story))
    assert any("needs a validator" in w for w in notes_of(draft)) == several


def test_the_statements_text_stays_text_in_markdown():
    page = PLAIN.replace("Bake the trays.", "Use <script>, *a* and [b](c) now.")
    assert "Use \\<script>, \\*a\\* and [b\\](c) now." in read(page).documents["statement.md"]


def test_a_page_keeps_its_pictures_and_powers():
    page = html.escape(PLAIN).replace("\n", "<p>")
    page = page.replace("Bake the trays.", "Up to 10<sup>n+1</sup> cakes:<pre>a  b\n```</pre>")
    text = read(f"<body>{page}").documents["statement.md"]
    assert "Up to 10^(n+1) cakes:\n\n````\na  b\n```\n````\n" in text


printable = st.text(st.characters(min_codepoint=32, max_codepoint=126), max_size=12)
longs = st.integers(-(2**63), 2**63 - 1)


@settings(max_examples=40)
@given(
    st.lists(st.tuples(st.lists(printable, max_size=3), longs, printable), min_size=1, max_size=3),
    st.booleans(),
)
def test_any_values_survive_being_written_and_read(examples, as_page):
    blocks = (
        f"{number})\n{{{', '.join(map(json.dumps, words))}}}\n{count}\n"
        f"Returns: {json.dumps(answer)}\nThat is {count}."
        for number, (words, count, answer) in enumerate(examples)
    )
    text = statement("String f(String[] words, long count)", "\n".join(blocks))
    text = "<body>" + html.escape(text).replace("\n", "<br>") if as_page else text
    assert examples_of(read(text)) == examples
