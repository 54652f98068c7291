"""Sends a run's files to each worker, and leaves dask to place, retry and move the requests."""

import asyncio
import logging
import operator
import pickle
import warnings
from collections import Counter
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import reduce
from importlib.metadata import version
from pkgutil import resolve_name
from time import monotonic
from typing import Any
from uuid import uuid4

from judge.model.errors import InputError, JudgeError
from judge.model.results import Isolation
from judge.running.cluster.files import files_for
from judge.running.cluster.pickling import dump, load
from judge.running.scoresheet import Job

_PACKAGE = "judge-harness"
_MAX_LOSSES = 4
_CONNECT_S, _REPLACEMENT_S, _ANSWER_S = 3, 30, 60

Warn = Callable[[str], None]


class ClusterLost(JudgeError):
    """The scheduler went away, or there is no worker left to use."""


class Cluster:
    def __init__(
        self,
        client: Any,
        jobs: Sequence[Job],
        functions: Any,
        warn: Warn,
        must_protect: bool = False,
    ) -> None:
        """A request is the number of one of these generator functions, then its arguments."""
        self.id, self._deadline = uuid4().hex, monotonic() + _CONNECT_S
        self._client, self._address, self._warn = client, client.scheduler.address, warn
        self._packed = pickle.dumps((self.id, must_protect, files_for(jobs), dump(functions)))
        self.threads: dict[str, int] = {}  # of each worker that is neither paused nor unfit
        self.ready: set[str] = set()  # those of them that have the files
        self.isolations: set[Isolation] = set()
        self._present, self._unfit, self._losses = set[str](), set[str](), Counter[object]()
        self._no_worker: type[Exception] = ClusterLost  # to raise once all are unfit
        self._setups: dict[str, asyncio.Task[None]] = {}
        self._runs: dict[str, Any] = {}  # the future of each worker's RemoteRun
        self._requests: dict[Any, set[str]] = {}  # each one's future, and who may run it

    async def ask(self, request: Any, workers: set[str], topic: str = "") -> tuple[str, list[Any]]:
        """The worker that answered, and its replies. If none did, it has to be asked again."""
        future = self._submit("answer", [self.id, request, topic], workers=workers, retries=3)
        self._requests[future] = workers
        try:
            address, replies = await future
        except Exception:
            gone = workers.isdisjoint(self._present)
            # An error comes only after dask has tried four times.
            self._losses[request] += _MAX_LOSSES if future.status == "error" else gone
            address, replies = "", []
        del self._requests[future]
        if self._losses[request] >= _MAX_LOSSES:
            raise ClusterLost(f"{_MAX_LOSSES} workers were lost while they had this case")
        return address, [load(reply) for reply in replies]

    def _submit(self, name: str, argument: Any, **how: Any) -> Any:
        """Calls remote.py through standard functions, so the scheduler need not have the judge."""
        steps = [f"judge.running.cluster.remote:{name}", argument]
        return self._client.submit(reduce, operator.call, steps, resolve_name, pure=False, **how)

    async def wait(self, tasks: Collection[asyncio.Task[Any]]) -> None:
        """Wait a moment for one of these to end, then see which workers there are."""
        pending = [task for task in (*tasks, *self._setups.values()) if not task.done()]
        pause = asyncio.create_task(asyncio.sleep(0.25 if pending or not self.ready else 0))
        await asyncio.wait([*pending, pause], return_when=asyncio.FIRST_COMPLETED)
        try:
            asked = self._client.scheduler.processing(), self._client.scheduler.ncores_running()
            assigned, running = await asyncio.wait_for(asyncio.gather(*asked), _ANSWER_S)
        except (OSError, RuntimeError, AttributeError):  # a closed client has no scheduler
            raise ClusterLost(f"the scheduler at {self._address} was lost") from None
        self._present = set(assigned)
        self.threads = {at: count for at, count in running.items() if at not in self._unfit}
        self.ready = {at for at, run in self._runs.items() if run.status == "finished"} & {*running}
        # dask would leave these to wait for a worker that is paused or gone.
        paused = {key for at in assigned.keys() - running.keys() for key in assigned[at]}
        for future, workers in list(self._requests.items()):
            if future.key in paused or workers.isdisjoint(self.ready):
                await self._client.cancel(future)
        for at in self.threads.keys() - self.ready:
            if at not in self._setups or self._setups[at].done():
                self._setups[at] = asyncio.create_task(self._set_up(at))
        if self.threads:
            self._deadline = monotonic() + _REPLACEMENT_S
        elif assigned and self._present <= self._unfit:
            raise self._no_worker(f"no worker at {self._address} can judge")
        elif monotonic() > self._deadline:
            if assigned or self._setups:
                raise ClusterLost(f"the cluster at {self._address} has no running workers left")
            how = f"start one with `dask worker {self._address}`"
            raise InputError(f"the cluster at {self._address} has no workers; {how}")

    async def _set_up(self, address: str) -> None:
        client, here = self._client, {"workers": [address], "priority": 1}
        try:
            release = await client.submit(version, _PACKAGE, pure=False, **here)
            if release != version(_PACKAGE):
                raise ValueError(f"it has {_PACKAGE} {release}, not {version(_PACKAGE)}")
            packed = await client.scatter(self._packed, [address], hash=False, direct=False)
            run = self._submit("RemoteRun", packed, **here)
            self.isolations.add(await client.submit(getattr, run, "isolation", **here))
            self._runs[address] = run
        except Exception as error:
            if address in await client.scheduler.ncores_running():  # so it was not just lost
                missing = isinstance(error, ImportError) and "judge" in str(error)
                cause = f"it does not have {_PACKAGE}" if missing else str(error) or repr(error)
                self._unfit.add(address)
                self._no_worker = InputError if isinstance(error, InputError) else ClusterLost
                self._warn(f"cannot use the worker at {address}: {cause}")


@asynccontextmanager
async def connect(address: str) -> AsyncIterator[Any]:
    async with AsyncExitStack() as stack:
        # dask logs a traceback for every lost connection, and abandons futures that asyncio
        # would report. What matters is raised as well.
        asyncio.get_running_loop().set_exception_handler(lambda loop, context: None)
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        stack.callback(logging.disable, logging.root.manager.disable)
        logging.disable()
        try:
            options = {"asynchronous": True, "set_as_default": False, "direct_to_workers": False}
            client = resolve_name("distributed:Client")(address, timeout=_CONNECT_S, **options)
            stack.push_async_callback(_close, client)
            await asyncio.wait_for(client, _CONNECT_S + 1)
        except ImportError:
            how = "`pip install '.[cluster]'` in the judge's clone, or `pip install distributed`"
            raise InputError(f"--cluster needs dask.distributed; get it with {how}") from None
        except Exception as error:
            # dask retries until its time is up, so it cannot tell a refusal from silence.
            cause = "it did not answer" if isinstance(error, OSError) else error
            raise InputError(f"cannot reach a dask scheduler at {address}: {cause}") from None
        yield client


async def _close(client: Any) -> None:
    with suppress(Exception):
        await asyncio.wait_for(client.close(), 1)
