"""`judge evaluate` from start to end."""

from array import array
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext
from pathlib import Path

from judge.evaluating.benchmark import Benchmark, CodeSample
from judge.evaluating.judging import Attempts, Examiner, Line
from judge.evaluating.results import ResultsFile
from judge.evaluating.scores import UNJUDGED, Evaluation, evaluation_of, mark_of
from judge.model.frozen import frozen
from judge.model.results import Isolation
from judge.running.execution import Progress, run_tasks
from judge.running.planning import Planner
from judge.sandbox.isolation import require_protection


@frozen
class Evaluations:
    dataset: Path
    tasks: int
    each: list[Evaluation]
    isolation: Isolation
    troubles: dict[str, str]  # by verdict, why the first sample that could not be judged was not


def evaluate(
    planner: Planner,
    files: Sequence[Path],
    results: Path | None,
    ks: Sequence[int],
    progress: Progress | None,
    warn: Callable[[str], None],
) -> Evaluations:
    """`files` are the data set and then the samples."""
    options, troubles = planner.options, dict[str, str]()
    if options.must_protect and not options.cluster:
        require_protection()
    examiner = Examiner(planner, files[0], [*files[1:], *filter(None, [results])])
    with closing(Benchmark(files[0])) as benchmark:
        benchmark.add_samples(list(files[1:]), examiner.blank.toolchain)
        kept = results and ResultsFile(results, benchmark, examiner)
        done = 0

        def take(task_id: str, attempt: CodeSample, line: Line) -> None:
            nonlocal done
            done += 1
            if line["verdict"] in UNJUDGED:
                troubles.setdefault(line["verdict"], f"{task_id}: {line['failure']['message']}")
            elif benchmark.tasks[task_id].has_extra_inputs:
                line["passed_base"] = line["passed"] or line["failure"]["id"] == "tests/plus"
            benchmark.sets[attempt.file].marks[task_id][attempt.number] = mark_of(line)
            if kept:
                kept.add(task_id, attempt, line)

        with kept.resumed() if kept else nullcontext():
            waiting = ((task_id, _waiting(benchmark, task_id)) for task_id in benchmark.tasks)
            tasks = [Attempts(benchmark, examiner, *each, take) for each in waiting if each[1]]
            total = sum(task.count for task in tasks)

            def on_progress() -> None:
                if progress:
                    progress(done, total)

            isolation, interrupted = run_tasks(tasks, options, on_progress, warn)
        if interrupted:
            raise KeyboardInterrupt
        each = [evaluation_of(benchmark, samples, ks) for samples in benchmark.sets]
    return Evaluations(files[0], len(benchmark.tasks), each, isolation, troubles)


def _waiting(benchmark: Benchmark, task_id: str) -> Sequence[int]:
    sets = (each for each in benchmark.sets if task_id in each.places)
    pairs = (
        x for each in sets for x in zip(each.places[task_id], each.marks[task_id], strict=True)
    )
    return array("Q", (place for place, mark in pairs if not mark))
