"""The blocks that TopCoder's plugins took out of a file."""

import pytest

from judge.languages.cut_blocks import without_cut_blocks

BLOCK = "// BEGIN CUT HERE\nit's not code {\n// END CUT HERE\n"


@pytest.mark.parametrize(
    ("language", "source", "left"),
    [
        ("cpp", f"a;\n{BLOCK}b;\n{BLOCK}c;", "a;\n\n\n\nb;\n\n\n\nc;"),
        ("cpp", "a; /* BEGIN CUT HERE */ ! /* END CUT HERE */ b;", "a;  b;"),
        ("cpp", f'// CUT begin\n" /* \n// CUT end\n{BLOCK}a;', "\n\n\n\n\n\na;"),
        ("java", "// BEGIN KAWIGIEDIT TESTING\n!\n// END KAWIGIEDIT TESTING\na;", "\n\n\na;"),
        ("java", f"class Sum {{\n{BLOCK}}}\n<%:testing-code%>", "class Sum {\n\n\n\n}\n"),
        ("python", "# CUT begin\nprint 'a\n# CUT end\nb", "\n\n\nb"),
        ("cpp", "// CUT begin\n/*\nclass Sum {};\n*/\n// CUT end\na;", "\n\n\n\n\na;"),
    ],
)
def test_a_block_goes_and_the_lines_keep_their_numbers(language, source, left):
    assert without_cut_blocks(source, language, "Sum") == left


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("cpp", "// CUT begin\nclass Sum { int a; };\n// CUT end"),
        ("python", "# CUT begin\nclass Sum: pass\n# CUT end"),
        ("cpp", "// CUT begin\nint a;"),
        ("cpp", 'auto a = "// CUT begin";\nint b;\nauto c = "// CUT end";'),
        ("java", 'class A { String a = "// CUT begin";\nint b; } // CUT end'),
        ("python", "a = '# CUT begin'\nb = 1\n# CUT end"),
    ],
)
def test_one_that_holds_the_class_or_is_not_closed_or_opens_in_a_string_stays(language, source):
    assert without_cut_blocks(source, language, "Sum") == source
