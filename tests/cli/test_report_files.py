"""What a report may replace, and what it keeps from those it is shared with."""

import pytest

WRITERS = [
    ("submit", "a.py", "--csv"),
    ("submit", "a.py", "--junit"),
    ("submit", "a.py", "--html"),
    ("compare", "a.py", "b.py", "--budget", "0.01", "--html"),
    ("profile", "a.py", "--html"),
    ("view", "a.py", "--case", "tests/1", "-o"),
]
each_writer = pytest.mark.parametrize("words", WRITERS, ids=lambda x: x[0] + x[-1])


@pytest.fixture
def contest(folder):
    files = {"a.py": "print(0)", "b.py": "print(1)", "a.tests/1.in": "1 2", "a.tests/1.ans": "3"}
    for name, text in files.items():
        folder.write(name, text)
    return folder


@each_writer
def test_a_file_that_is_no_report_is_kept(contest, words):
    others = {
        "1.out": "3",
        "index.html": '<!doctype html>\n<html lang="en">\n<head>\n<title>Mine</title>',
        "pytest.xml": '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="pytest">',
        "grades.csv": "solution,problem,language,verdict,my remark\n",
    }
    for name, text in others.items():
        contest.write(name, text)
    (contest.root / "link").symlink_to("1.out")
    for name in (*others, "link"):
        outcome = contest.judge(*words, name)
        assert (outcome.code, outcome.out) == (2, "")
        assert f"{name}: this is no report" in outcome.err
    assert {name: (contest.root / name).read_text() for name in others} == others


@each_writer
def test_a_report_replaces_an_empty_file_and_itself_and_holds_no_value_of_env(contest, words):
    report = contest.write("report", "")
    for _ in range(2):
        outcome = contest.judge(*words, "report", "--env", "TOKEN=hunter2")
        assert outcome.code == (words[0] in ("submit", "compare")), outcome.err
        text = report.read_text()
        assert "a.py" in text
        assert "hunter2" not in text
        assert "stale" not in text
        report.write_text(text + "stale")


def test_a_page_names_the_variable_and_only_the_terminal_has_its_value(contest):
    outcome = contest.judge("submit", "a.py", "--env", "TOKEN=a=b", "--html", "page.html")
    assert "--env TOKEN=a=b" in outcome.out
    assert "TOKEN=…" in (contest.root / "page.html").read_text()
