"""`judge listen`, with requests as the extension and as other senders make them."""

import http.client
import json
import re
import socket
from contextlib import contextmanager

import pytest

from judge.cli.starting import filled
from judge.formats.companion import read_message
from judge.listening import server
from judge.listening.saving import save_problem

EXTENSION = "chrome-extension://abcdefgh"
DOUBLE = "print(2 * int(input()))\n"
URL = "https://example.org/round/1/problem/77"


def message(name="A. Twice", **changes):
    return {
        "name": name,
        "group": "Example - Round 1",
        "url": URL,
        "interactive": False,
        "memoryLimit": 128,
        "timeLimit": 1500,
        "tests": [{"input": "2\n", "output": "4\n"}, {"input": "3\n", "output": "6\n"}],
        "input": {"type": "stdin"},
        "output": {"type": "stdout"},
    } | changes


class Listening:
    def __init__(self, process):
        self.process = process
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])

    def send(self, body, method="POST", **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        body = json.dumps(body) if isinstance(body, dict) else body
        try:
            connection.request(method, "/", body, {"Origin": EXTENSION} | headers)
            return connection.getresponse()
        finally:
            connection.close()

    def said(self):
        self.process.terminate()
        return self.process.communicate(timeout=30)


@contextmanager
def listening(space, *flags):
    with space.start("listen", "--port", 0, *flags) as process:
        try:
            yield Listening(process)
        finally:
            process.kill()


def listed(root):
    return sorted(str(path.relative_to(root)) for path in root.rglob("*") if path.is_file())


def test_a_contest_goes_from_its_messages_to_verdicts(folder):
    named = {"type": "file", "fileName": "twice.in"}, {"type": "file", "fileName": "twice.out"}
    with listening(folder, "--language", "py") as listener:
        assert listener.send(message()).status == 200
        assert listener.send(message("B - Files", input=named[0], output=named[1])).status == 200
        assert listener.send(message("C. Talk", interactive=True)).status == 200
        out, err = listener.said()
    assert "Wrote a.py  A. Twice\n  2 samples in a.tests/, 1.5 s, 128 MiB\n" in out
    assert "reads twice.in, writes twice.out" in out
    assert "judge submit c.py --interactor" in out
    assert "warning" not in err
    folder.write("a.py", DOUBLE)
    folder.write("b.py", "print(2 * int(open('twice.in').read()), file=open('twice.out', 'w'))")
    folder.write("c.py", DOUBLE)
    runs = folder.judge("submit", "a.py", "b.py", "--json").json["runs"]
    assert [run["verdict"] for run in runs] == ["AC", "AC"]
    assert folder.judge("show", "a.tests", "--json").json["limits"] == {"time": 1.5, "memory": 128}
    refused = folder.judge("submit", "c.py")
    assert (refused.code, "--interactor" in refused.err) == (2, True)
    assert folder.judge("run", "c.py", stdin="4\n").out.startswith("8\n")
    folder.write("talk.py", "import sys\nprint(open(sys.argv[1]).read(), flush=True)\ninput()")
    assert (
        folder.judge("submit", "c.py", "--interactor", "talk.py", "--json").verdicts == ["AC"] * 2
    )


def test_only_an_extension_is_heard_and_a_bad_message_costs_one_line(folder):
    with listening(folder) as listener:
        preflight = listener.send(None, "OPTIONS")
        assert preflight.status == 204
        assert preflight.getheader("Access-Control-Allow-Origin") == EXTENSION
        refused = [
            listener.send(None, "OPTIONS", Origin="https://example.org"),
            listener.send(message(), Origin="https://example.org"),
            listener.send(message(), Origin="null"),
            listener.send(message(), Origin=f"http://localhost:{listener.port}"),
            listener.send(message(), Host="localhost.example.org"),
            listener.send(b" " * (server.MAX_BODY_MIB << 20) + b"{}"),
            listener.send(b"{\x1b\n"),
            listener.send(b"[" * 100_000),
            listener.send(message(tests="none")),
            listener.send(message(input={"type": "file", "fileName": "../up"})),
        ]
        assert [x.status for x in refused] == [403] * 5 + [413] + [400] * 4
        assert not any(x.getheader("Access-Control-Allow-Origin") for x in refused[:4])
        assert listed(folder.root) == []
        with socket.create_connection(("127.0.0.1", listener.port)):  # a sender that stalls
            assert listener.send(message()).status == 200
        said = listener.said()[1].strip().splitlines()
    assert [line.partition(":")[0] for line in said if line] == ["warning"] * 10
    assert "a.cpp" in listed(folder.root)


def test_it_listens_on_loopback_and_passes_over_a_port_in_use(monkeypatch):
    with server.open_listener(0, print, print) as first:
        monkeypatch.setattr(server, "DEFAULT_PORTS", (first.port, 0))
        with server.open_listener(None, print, print) as second:
            assert second.port != first.port
            assert second.socket.getsockname()[0] == "127.0.0.1"


def test_the_users_template_gives_the_source_and_the_language(folder, tmp_path, monkeypatch):
    folder.write("../config/judge-harness/judge.yaml", "templates: {python: mine.py}")
    folder.write("../config/judge-harness/mine.py", "# $mine {} {title}: {url}\n")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    with listening(folder) as listener:
        listener.send(message())
    assert folder.judge("new", "b.py").code == 0
    assert folder.judge("new", "a.tests", "-o", "a2.py").code == 0
    sources = [(folder.root / name).read_text() for name in ("a.py", "b.py", "a2.py")]
    assert sources == [
        f"# $mine {{}} {x}\n" for x in (f"A. Twice: {URL}", "b: ", f"A. Twice: {URL}")
    ]


@pytest.mark.parametrize("title", ["a */ b", '"""', "'''", "a \\", "\\u000a", "a /* b", "{url}"])
def test_a_title_cannot_end_the_comment_that_holds_it(title):
    text = filled("{title}", title, URL)
    assert text and not any(x in text for x in ("*/", "/*", '""', "''", "\\", URL))


def save(folder, *args, **changes):
    return save_problem(read_message(message(*args, **changes)), folder, ".cpp", "new")[0].name


def test_the_layout_is_format_1(tmp_path):
    save(tmp_path, tests=[{"input": "2", "output": "4"}, {"input": "3", "output": ""}])
    written = {name: (tmp_path / name).read_text() for name in listed(tmp_path)}
    assert json.loads(written.pop("a.tests/judge.json")) == {
        "format": 1,
        "title": "A. Twice",
        "url": URL,
        "limits": {"time": 1.5, "memory": 128},
    }
    assert written == {
        "a.cpp": "new",
        "a.tests/sample-1.in": "2\n",
        "a.tests/sample-1.ans": "4\n",
        "a.tests/sample-2.in": "3\n",
    }


NAMES = {
    "C2. Sum (hard)": "c2",
    "Ex - Sum": "ex",
    "Problem B: Sum": "b",
    "1027. Sum": "1027",
    "A + B": "a_b",
    "Sum of Two": "sum_of_two",
    "和": "77",
    "../../up": "up",
    "/etc/x\0\n": "etc_x",
    "-rf": "rf",
    "x" * 500: "x" * 40,
}


@pytest.mark.parametrize("title", NAMES, ids=NAMES.values())
def test_a_file_is_named_as_a_contestant_would_and_stays_in_the_folder(tmp_path, title):
    assert save(tmp_path, title) == f"{NAMES[title]}.cpp"


@pytest.mark.parametrize("taken", ["a.cpp", "A.py", "a.tests/x", "a_input0.txt", "a/1.in"])
def test_a_taken_name_gets_a_new_stem_for_the_source_and_its_tests(folder, taken):
    mine = folder.write(taken, "mine")
    assert [save(folder.root), save(folder.root)] == ["a_twice.cpp", "a_twice_2.cpp"]
    assert mine.read_text() == "mine"
    assert "a_twice_2.tests/sample-1.in" in listed(folder.root)
