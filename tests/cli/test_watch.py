import json
import os
import queue
import signal
import threading
from contextlib import contextmanager

import psutil
import pytest

RIGHT = "class Sum:\n    def add(self, a, b):\n        return a + b\n"
WRONG = RIGHT.replace("+", "*")
CASES = "- {args: [2, 2], expected: 4}\n- {args: [1, 2], expected: 3}\n"


class Watching:
    def __init__(self, process):
        self.process = process
        self._out, self._err = queue.Queue(), queue.Queue()
        for stream, lines in ((process.stdout, self._out), (process.stderr, self._err)):
            threading.Thread(target=self._relay, args=(stream, lines), daemon=True).start()

    @staticmethod
    def _relay(stream, lines):
        for line in stream:
            lines.put(line)

    def document(self, timeout=30):
        return json.loads(self._out.get(timeout=timeout))

    def verdicts(self):
        return [case["verdict"] for run in self.document()["runs"] for case in run["cases"]]

    def remarks_until(self, text):
        said = ""
        while text not in said:
            said += self._err.get(timeout=30)
        return said


@contextmanager
def watching(space, *arguments):
    with space.start("submit", *(arguments or ["mine.py"]), "--watch", "--json") as process:
        try:
            yield Watching(process)
        finally:
            process.terminate()
            process.wait(20)


def in_place(path, text):
    path.write_text(text)


def by_renaming(path, text):
    path.with_name(".new").write_text(text)
    path.with_name(".new").replace(path)


def after_moving_the_old_file(path, text):
    path.rename(f"{path}~")
    path.write_text(text)


def with_the_same_size_and_time(path, text):
    before = path.stat()
    path.write_text(text)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


SAVES = [in_place, by_renaming, after_moving_the_old_file, with_the_same_size_and_time]


def test_each_save_is_judged_however_the_editor_makes_it(space):
    space.problem(cases=CASES)
    path = space.write("mine.py", WRONG)
    with watching(space) as watch:
        assert watch.verdicts() == ["AC", "WA"]
        for save in SAVES:
            save(path, RIGHT)
            assert watch.verdicts() == ["AC", "AC"], save
            save(path, WRONG)
            assert watch.verdicts() == ["AC", "WA"], save


def test_cases_and_the_problems_code_are_watched_and_their_errors_pass(space):
    space.problem()
    space.write("mine.py", RIGHT)
    with watching(space) as watch:
        assert watch.verdicts() == ["AC"]
        space.write("testcases/sum/more.yaml", "- {args: [1]}")
        assert "more.yaml:1" in watch.document()["error"]
        space.write("testcases/sum/more.yaml", "- {args: [1, 1], expected: 3}")
        assert watch.verdicts() == ["AC", "WA"]
        space.write("problems/sum/validator.py", "def validate(*_): pass")
        assert watch.verdicts() == ["AC", "AC"]
        space.write("mine.py", "class Su: pass")
        assert "found no problem for it" in watch.document()["error"]
        space.write("problems/sum/problem.yaml", "class: Su\nsignature: int add(int a, int b)")
        assert watch.document()["runs"][0]["verdict"] == "CE"


def test_other_files_start_no_run(space):
    space.problem()
    space.write("mine.py", RIGHT)
    with watching(space, "mine.py", "--csv", "out.csv") as watch:
        watch.document()
        for name in ("other.py", "problems/sum/log.txt", "testcases/sum/.cases.yaml.swp"):
            space.write(name, "noise")
        with pytest.raises(queue.Empty):
            watch.document(timeout=1.5)


def test_a_new_file_in_a_watched_folder_gets_a_row(space):
    space.problem()
    space.write("class/a.py", RIGHT)
    with watching(space, "class") as watch:
        assert watch.verdicts() == ["AC"]
        space.write("class/b.py", WRONG)
        assert watch.verdicts() == ["AC", "WA"]


def test_the_last_failures_run_first(space):
    validator = """
        import judge
        def validate(args, answer, expected):
            print("checked", args["a"])
            if answer != expected:
                raise judge.WrongAnswer("no")
    """
    space.problem(cases=CASES, validator=validator)
    space.write("mine.py", WRONG)
    with watching(space, "mine.py", "-j", "1") as watch:
        assert watch.remarks_until("Watching").startswith("checked 2\nchecked 1\n")
        space.write("mine.py", WRONG + "# again")
        assert watch.remarks_until("Watching").startswith("checked 1\nmine.py still fails")
        space.write("mine.py", RIGHT)
        assert watch.remarks_until("Watching").startswith("checked 1\nmine.py now passes")


def test_a_newer_save_drops_the_run_and_ctrl_c_leaves_nothing_running(space):
    validator = "def check_args(args): print('begun')"
    space.problem(extra="limits: {time: 60}", validator=validator)
    space.write("mine.py", "import time; time.sleep(50)\n" + WRONG)
    with watching(space) as watch:
        watch.remarks_until("begun")
        started = psutil.Process(watch.process.pid).children(recursive=True)
        space.write("mine.py", RIGHT)
        assert watch.verdicts() == ["AC"]
        started += psutil.Process(watch.process.pid).children(recursive=True)
        watch.process.send_signal(signal.SIGINT)
        assert watch.process.wait(20) == 130
        assert psutil.wait_procs(started, timeout=10)[1] == []


def test_a_file_that_is_not_there_is_an_error(space):
    space.problem()
    done = space.judge("submit", "typo.py", "--watch")
    assert (done.code, done.err) == (2, "error: typo.py: there is no such file to watch\n")


def test_tests_that_appear_or_change_beside_the_file_are_judged(space):
    space.write("mine.py", "print(2 * int(input()))")
    with watching(space) as watch:
        assert "found no problem" in watch.document()["error"]
        space.write(".new/1.in", "1"), space.write(".new/1.ans", "2")
        (space.root / ".new").rename(space.root / "mine.tests")
        assert watch.verdicts() == ["AC"]
        by_renaming(space.root / "mine_input2.txt", "2")
        assert watch.verdicts() == ["AC", "SKIP"]
        by_renaming(space.root / "mine_output2.txt", "5")
        assert watch.verdicts() == ["AC", "WA"]


def test_a_save_of_the_checker_is_judged(space):
    space.write("mine.py", "print(1)"), space.write("1.in", ""), space.write("1.ans", "1")
    checker = space.write("check.py", "exit(1)")
    with watching(space, "mine.py", "--checker", "check.py") as watch:
        assert watch.verdicts() == ["WA"]
        by_renaming(checker, "exit(0)")
        assert watch.verdicts() == ["AC"]


def test_a_save_of_the_tester_is_judged(space):
    space.write("mine.py", "print(1)"), space.write("1.in", "")
    script = "import os, sys\nos.system(sys.argv[1])\nprint('Score = {}', file=sys.stderr)"
    tester = space.write("play.py", script.format(-1))
    with watching(space, "mine.py", "--tester", "play.py") as watch:
        assert watch.verdicts() == ["WA"]
        by_renaming(tester, script.format(5))
        assert watch.verdicts() == ["AC"]
