"""Processes for heavy work. They yield the processor to the server, and are killed if they overrun."""

import asyncio
import os
import signal
import sys
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from http import HTTPStatus
from multiprocessing import get_context
from typing import Any, TypeVar

from brosok.errors import BrosokError
from brosok.web.refusals import Refusal

T = TypeVar("T")
Asker = tuple[Hashable, ...]
"""Whose job it is: any group that they are counted in, and then they themselves."""

_LONGEST_QUEUE = 16
_NICENESS = 5
"""Any lower a priority, and on a busy machine a forecast has time for only a few fights."""
_LOW_PRIORITY_ON_WINDOWS = 0x4000


class Worker:
    """One process, started on first use, that does one job at a time with so many seconds for each.

    Each asker has a queue, and only its first job joins their group's, so a long one holds up nobody else.
    """

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._turns: dict[Asker, asyncio.Lock] = {}
        self._queued = Counter[Asker]()
        self._running: tuple[Any, Any] | None = None
        self._is_closed = False

    async def run(self, function: Callable[..., T], *arguments: object, asker: Asker = ()) -> T:
        # Shielded, so that a caller who gives up cannot leave an answer in the pipe for the next one.
        answer = await asyncio.shield(self._in_turn((function, arguments), asker))
        if isinstance(answer, BrosokError):
            raise answer
        result: T = answer
        return result

    def close(self) -> None:
        """The job in hand and all later ones are refused."""
        self._is_closed = True
        self.stop()

    def stop(self) -> None:
        running, self._running = self._running, None
        if running:
            process, _ = running
            process.kill()
            process.join()

    async def _in_turn(self, job: object, asker: Asker) -> Any:
        async with AsyncExitStack() as turns:
            for depth in range(len(asker), -1, -1):
                await turns.enter_async_context(self._first_in(asker[:depth]))
            return await asyncio.to_thread(self._ask, job)

    @asynccontextmanager
    async def _first_in(self, queue: Asker) -> AsyncIterator[None]:
        if self._queued[queue] >= _LONGEST_QUEUE:
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE)
        self._queued[queue] += 1
        try:
            async with self._turns.setdefault(queue, asyncio.Lock()):
                yield
        finally:
            self._queued[queue] -= 1
            if not self._queued[queue]:
                del self._queued[queue], self._turns[queue]

    def _ask(self, job: object) -> object:
        if self._is_closed:
            return Refusal(HTTPStatus.SERVICE_UNAVAILABLE)
        if (running := self._running) is None or not running[0].is_alive():
            running = self._running = _start()
        _, pipe = running
        with suppress(EOFError, OSError):
            pipe.send(job)
            if pipe.poll(self.seconds):
                return pipe.recv()
        self.stop()
        return Refusal(HTTPStatus.GATEWAY_TIMEOUT)


def _start() -> tuple[Any, Any]:
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to handle
    _lower_priority()
    with suppress(EOFError, ConnectionError):
        while True:
            function, arguments = pipe.recv()
            try:
                pipe.send(function(*arguments))
            except BrosokError as error:
                pipe.send(BrosokError(error.message, error.answers))


def _lower_priority() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), _LOW_PRIORITY_ON_WINDOWS)  # -1 is this process
    else:
        os.nice(_NICENESS)
