"""Runs one table. It alone locks, saves, swaps and sends, in that order."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import count
from typing import assert_never

import msgspec

from dudo.coach.puzzle import hint_for
from dudo.coach.worth import claim_true
from dudo.engine.errors import DudoError
from dudo.host.bot_moves import bot_move
from dudo.host.needs import Socket
from dudo.host.refusals import error_reply
from dudo.host.services import Services
from dudo.host.timers import Timers
from dudo.protocol.replies import Odds
from dudo.table.effects import AskBot, Close, Consult, Log, Message, Tell, WorkOutOdds
from dudo.table.events import BotMoved, CoachAnswered, Departed, Event, TimeUp
from dudo.table.state import Deadline, TableState
from dudo.table.step import Step, apply

log = logging.getLogger(__name__)

_RETRY = 1.0  # seconds before a timer's or a bot's event that failed is tried again
_encode = msgspec.json.Encoder().encode
_connection_ids = count(1)


@dataclass(slots=True)
class _Waiting:
    event: Event
    result: Step | Exception | None = None


class Runner:
    def __init__(self, services: Services, state: TableState) -> None:
        self.state = state
        self._services = services
        self._lock = asyncio.Lock()
        self._waiting: list[_Waiting] = []
        self._sockets: dict[int, Socket] = {}
        self._timers = Timers(self._ring)
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    async def submit(self, event: Event) -> None:
        """Raises `DudoError`, with nothing changed, if the event is refused or cannot be saved."""
        waiting = _Waiting(event)
        self._waiting.append(waiting)
        async with self._lock:
            while waiting.result is None:
                await self._run_waiting()
        if isinstance(waiting.result, Exception):
            raise waiting.result

    def attach(self, socket: Socket) -> int:
        """The number that stands for `socket` in events."""
        connection = next(_connection_ids)
        self._sockets[connection] = socket
        return connection

    async def detach(self, connection: int) -> None:
        del self._sockets[connection]
        await self._insist(lambda: self.submit(Departed(connection)))

    @property
    def busy(self) -> bool:
        return self._lock.locked() or bool(self._tasks)

    def close(self) -> None:
        """From here on nothing changes, so nobody hears of the others' leaving."""
        self._closed = True
        self._timers.follow({})
        for task in self._tasks:
            task.cancel()

    async def _run_waiting(self) -> None:
        """All that waits shares one write, so a move never queues behind a row of side calls."""
        batch, self._waiting = self._waiting, []
        state, world, steps = self.state, self._services.world(), []
        for waiting in batch:
            try:
                if self._closed:
                    raise _stopping()
                waiting.result = step = apply(state, waiting.event, world)
                state = step.state
                steps.append(step)
            except Exception as error:
                waiting.result = error
        writes = [write for step in steps for write in step.writes]
        try:
            if writes:
                await self._services.storage.save(state.table.code, writes)
        except asyncio.CancelledError:
            for waiting in batch:
                waiting.result = _stopping()
            raise
        except Exception as error:
            # The others were judged against a state that did not come about, and go again.
            for waiting in batch:
                wrote = isinstance(waiting.result, Step) and waiting.result.writes
                waiting.result = error if wrote else None
            self._waiting[:0] = [waiting for waiting in batch if waiting.result is None]
            return
        self.state = state
        if self._closed:
            return
        self._timers.follow(state.deadlines)
        for step in steps:
            for message in step.messages:
                await self._send(message)

    async def _send(self, message: Message) -> None:
        match message:
            case Tell():
                data = _encode(message.reply)
                for connection in message.connections:
                    if socket := self._sockets.get(connection):
                        await socket.send(data)
            case Close():
                if socket := self._sockets.get(message.connection):
                    socket.close(message.code)
            case AskBot():
                self._start(lambda: self._ask_bot(message))
            case Consult():
                self._start(lambda: self._for_asker(message.connection, self._consult(message)))
            case WorkOutOdds():
                self._start(lambda: self._for_asker(message.connection, self._tell_odds(message)))
            case Log():
                log.info("Table %s %s", self.state.table.code, message.line)
            case _:
                assert_never(message)

    def _ring(self, deadline: Deadline) -> None:
        self._start(lambda: self.submit(TimeUp(deadline)))

    async def _ask_bot(self, question: AskBot) -> None:
        move = await bot_move(self._services.compute, question)
        await self.submit(BotMoved(question.step, move))

    async def _consult(self, question: Consult) -> None:
        answer = await self._services.compute.run("hint", hint_for, question.view)
        await self.submit(CoachAnswered(question.connection, question.step, answer))

    async def _tell_odds(self, question: WorkOutOdds) -> None:
        """Not in the table's own step, since it may have to load a strategy."""
        chance = await self._services.compute.run("odds", claim_true, question.view)
        await self._send(Tell([question.connection], Odds(question.step, chance)))

    async def _for_asker(self, connection: int, work: Awaitable[None]) -> None:
        """A failure is the asker's to hear of, and to try again."""
        try:
            await work
        except Exception as error:
            await self._send(Tell([connection], error_reply(error, self.state.table.code)))

    def _start(self, work: Callable[[], Awaitable[object]]) -> None:
        task = asyncio.create_task(self._insist(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _insist(self, work: Callable[[], Awaitable[object]]) -> None:
        """For events that nobody would send again. Once stale, they change nothing and succeed."""
        while not self._closed:
            try:
                await work()
                return
            except Exception as error:
                if not (isinstance(error, DudoError) and error.code == "not_saved"):
                    log.exception("Fault at table %s", self.state.table.code)
            if not self._closed:
                await asyncio.sleep(_RETRY)


def _stopping() -> DudoError:
    return DudoError("not_saved", "The server is stopping. Try again when it is back.")
