"""The grader and its parts, called directly in a worker."""

import pytest

from judge.grading.grader import Grader
from judge.grading.parts import recorded, unchecked
from judge.model.problem import MIB, Case
from judge.model.results import BuildFailure
from judge.running.options import Options
from judge.running.planning import Planner
from judge.running.worker import in_worker
from judge.workspace.folders import Workspace

SUM = "class Sum:\n    def add(self, a, b): return a + b"
ARGS = {"a": 1, "b": 2}


@pytest.fixture
def grade(space):
    def one_case(source, case, adjust=None):
        planner = Planner(Workspace(space.root), Options())
        submission = planner.read_submission(space.write("mine.py", source), "sum")

        def produce():
            with Grader() as grader:
                yield grader.grade(submission, case, adjust)

        (result,) = in_worker(produce)
        return result

    return one_case


def test_the_checker_decides_unless_it_is_turned_off(space, grade):
    space.problem()
    case = Case("t/1", ARGS, 4)
    assert grade(SUM, case).message == "the answer is 3, not 4"
    assert (grade(SUM, case, unchecked).verdict, grade(SUM, case, unchecked).answer) == ("AC", 3)


def test_the_reference_is_asked_only_for_an_answer_that_is_needed(space, grade):
    space.problem(reference=SUM.replace("a + b", "a // 0"))
    assert grade(SUM, Case("t/1", ARGS, 3)).verdict == "AC"
    assert grade(SUM, Case("t/1", ARGS), unchecked).verdict == "AC"
    result = grade(SUM, Case("t/1", ARGS))
    assert (result.verdict, result.args) == ("JE", ARGS)
    assert result.message.startswith("the reference, reference.py, got RE")


def test_a_recorded_case_has_its_call(space, grade):
    space.problem()
    assert grade(SUM, Case("t/1", ARGS, 3), recorded).replay.calls == [{"args": ARGS, "answer": 3}]


def test_a_failed_build_is_a_value(space, grade):
    space.problem()
    result = grade("class Sum(", Case("t/1", ARGS, 3))
    assert (type(result), result.verdict) == (BuildFailure, "CE")


def test_a_result_holds_the_whole_output_until_it_is_abridged(space, grade):
    space.problem(None, "- {input: '', expected: y}")
    result = grade("print('x' * 3 * 2**20)", Case("t/1", {"input": ""}, "y"))
    assert result.answer == b"x" * 3 * MIB + b"\n"
    assert result.abridged().answer == b"x" * MIB + "… (3,145,729 bytes in all)".encode()
