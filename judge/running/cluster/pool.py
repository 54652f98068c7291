"""Gives dask as many batches of cases at a time as its workers have threads."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from judge.model.results import BuildFailure, Isolation
from judge.model.verdict import Verdict
from judge.running.cluster.client import Cluster, ClusterLost, Warn, connect
from judge.running.options import Options
from judge.running.scoresheet import JobTask
from judge.running.worker import WorkerDied

_BATCH_S = 1.0  # much longer than a round trip through the scheduler


class ClusterPool:
    def __init__(self, sheets: Sequence[JobTask], options: Options, warn: Warn) -> None:
        self._sheets, self._options, self._warn = sheets, options, warn
        self.isolations: set[Isolation] = set()  # of the workers that were used
        self._batches: dict[asyncio.Task[None], JobTask] = {}
        self._sizes = {each: each.remote_batches for each in sheets}  # the next, and the largest
        self._functions = list(dict.fromkeys(each.remote for each in sheets))
        self._no_compiler: dict[JobTask, dict[str, BuildFailure]] = {each: {} for each in sheets}

    def run(self, on_progress: Callable[[], None]) -> None:
        """Fill the scoresheets. `on_progress` is called often, and may raise to stop the run."""
        try:
            asyncio.run(self._run(on_progress))
        except ClusterLost as lost:
            if not any(sheet.done for sheet in self._sheets):
                raise
            for sheet in self._sheets:  # what has been judged is still worth reporting
                for index in sheet.take(1) if sheet.waiting else ():
                    sheet.record(index, sheet.lost(index, WorkerDied(str(lost))))

    async def _run(self, on_progress: Callable[[], None]) -> None:
        jobs = list({id(sheet.job): sheet.job for sheet in self._sheets}.values())
        async with connect(self._options.cluster or "") as client:
            cluster = Cluster(client, jobs, self._functions, self._warn, self._options.must_protect)
            while not all(sheet.finished for sheet in self._sheets):
                await cluster.wait(self._batches)
                for task in [task for task in self._batches if task.done()]:
                    del self._batches[task]
                    task.result()
                self._submit_batches(cluster)
                self.isolations.update(cluster.isolations)
                on_progress()

    def _submit_batches(self, cluster: Cluster) -> None:
        for sheet, lacking in self._no_compiler.items():
            if cluster.threads and cluster.threads.keys() <= lacking.keys() and sheet.waiting:
                sheet.record(0, next(iter(lacking.values())))
        able = {s: cluster.ready - lacking.keys() for s, lacking in self._no_compiler.items()}
        threads = sum(cluster.threads[address] for address in cluster.ready)
        for _ in range(len(self._batches), min(threads, self._options.jobs or threads)):
            if waiting := [sheet for sheet in self._sheets if able[sheet] and sheet.waiting]:
                sheet = min(waiting, key=Counter(self._batches.values()).__getitem__)
                batch = sheet.take(min(*self._sizes[sheet], -(-sheet.waiting // threads)))
                task = asyncio.create_task(self._judge(cluster, able[sheet], sheet, batch))
                self._batches[task] = sheet

    async def _judge(self, cluster: Cluster, on: set[str], sheet: JobTask, batch: range) -> None:
        try:
            request = self._functions.index(sheet.remote), sheet.remote_items(batch), _BATCH_S
            address, results = await cluster.ask(request, on)
            self._sizes[sheet] = 4 * len(results) or 1, self._sizes[sheet][1]
            for reply in results:
                result = reply if isinstance(reply, Exception) else reply[0]
                if isinstance(result, WorkerDied):
                    result = sheet.lost(batch[0], result)
                elif isinstance(result, Exception):
                    raise result
                elif isinstance(result, BuildFailure) and result.verdict is Verdict.SKIP:
                    message = f"on the workers, {result.message}"
                    self._no_compiler[sheet][address] = replace(result, message=message)
                    break
                sheet.record(batch[0], result)
                batch = batch[1:]
        except ClusterLost as lost:
            self._sizes[sheet] = 1, 1  # to find which case is to blame
            if len(batch) == 1 or sheet.in_one_process:
                sheet.record(batch[0], sheet.lost(batch[0], WorkerDied(str(lost))))
                batch = batch[1:]
        finally:
            sheet.give_back(batch)
