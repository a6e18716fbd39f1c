"""A seeded evening of chaos at the pure table, with no sockets, database or waiting.

`Evening` plays the guests and stands in for the runner; `Auditor` judges what they are sent.
"""

import random
from contextlib import suppress
from itertools import count
from typing import get_args

from dudo import DudoError, Rules
from dudo.bots.names import CHARACTERS
from dudo.engine.rules import PRESETS
from dudo.protocol import books
from dudo.protocol import commands as c
from dudo.protocol.http import NewTable
from dudo.protocol.replies import Reaction, SeatGranted
from dudo.protocol.state import Lesson, State
from dudo.server.limits import Limits
from dudo.table import bookkeeping, effects, events, passes
from dudo.table.opening import new_table
from dudo.table.seat_requests import open_requests
from dudo.table.step import CROWD, apply
from dudo.table.stored import hash_token
from harness.auditor import Auditor
from harness.disk import Disk

EVENTS = 250
FAILED_WRITES = 0.05
LIMITS = Limits(moves=150)


class Evening:
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.now, self.pace, self.failing = 1.0, rng.choice([0, 1, 1]), FAILED_WRITES
        self.tokens = [self.token()]
        wish = NewTable("Host", self.some_rules(), guided=rng.random() < 0.05)
        wish.course = get_args(Lesson)[seed % 3] if wish.guided else None
        self.state = new_table("TABLE", wish, self.tokens[0], self.world)
        self.disk, self.auditor = Disk(self.state.table), Auditor()
        self.numbers = count(1)
        self.guests = {}  # connection -> its token
        self.screens = {}  # connection -> the last state that it was sent
        self.questions = []  # what bots are thinking about
        self.hints = []  # and the coach, whose answer a table only passes on

    # The table's chance.

    def seed(self):
        return self.rng.randbytes(32).hex()

    def token(self):
        return self.rng.randbytes(8).hex()

    def between(self, low, high):
        return self.rng.uniform(low, high)

    # The runner's part.

    @property
    def world(self):
        return events.World(self.now, int(self.now), self, self.pace, LIMITS, "client", b"key")

    def submit(self, event):
        """Whether it took effect."""
        before, fails = self.state, self.rng.random() < self.failing
        was = repr((before.presence, before.deadlines)) if fails else None
        try:
            step = apply(before, event, self.world)
        except DudoError:
            return False
        if isinstance(event, events.TimeUp) and event.deadline.kind == "react":
            self.auditor.redraw_reaction(before, event, self.world)
        if isinstance(event, events.BotMoved):
            self.auditor.answered(before, step.state, self.pace)
        if fails:
            assert repr((before.presence, before.deadlines)) == was, "A step changed its input."
            if step.writes:
                return False
        for write in step.writes:
            self.disk.write(write)
        self.state = step.state
        for message in step.messages:
            self.deliver(message)
        return True

    def deliver(self, message):
        match message:
            case effects.Tell(connections, State() as shown):
                for connection in connections:
                    self.screens[connection] = shown
                    self.auditor.sent(self.guests[connection], shown, self.state)
            case effects.Tell(_, SeatGranted(first, also)):
                for token in (first, *also):
                    self.tokens.append(token)
                    self.auditor.granted(token, self.state)
            case effects.Tell(_, Reaction() as reaction):
                self.auditor.reacted(reaction, self.state, self.now)
            case effects.Close(connection):
                del self.guests[connection]
                self.screens.pop(connection, None)  # A tab too many is closed before any state.
            case effects.AskBot():
                self.auditor.asked(message.view, self.state)
                self.questions.append(message)
            case effects.WorkOutOdds(connection, _, view):
                self.auditor.asked(view, self.state)
                assert self.screens[connection].you == view.seat
            case effects.Consult(connection, step, view):
                self.auditor.asked(view, self.state)
                assert self.screens[connection].you == view.seat
                self.hints.append(events.CoachAnswered(connection, step, None))

    # What happens on an evening.

    def connect(self, token):
        connection = next(self.numbers)
        self.guests[connection] = token
        if self.submit(
            events.Arrived(connection, token, self.rng.choice([False, False, False, True]))
        ):
            return connection
        del self.guests[connection]
        self.tokens.remove(token)
        return None

    def join(self):
        token = self.token()
        if self.submit(
            events.Joined(f"P{self.rng.randrange(6)}", token, self.rng.choice([None, *self.tokens]))
        ):
            self.tokens.append(token)
            self.connect(token)

    def come_back(self):
        self.connect(self.rng.choice([None, *self.tokens, *self.tokens]))

    def crowd(self):
        for _ in range(CROWD if len(self.guests) < CROWD else 0):
            self.connect(None)

    def disconnect(self):
        if self.guests:
            connection = self.rng.choice(list(self.guests))
            del self.guests[connection], self.screens[connection]
            assert self.submit(events.Departed(connection))

    def restart(self):
        before, self.state = self.state, self.disk.load()
        assert (self.state.table, self.state.match) == (before.table, before.match)
        assert self.state.ledger == before.ledger
        self.guests, self.screens, self.questions = {}, {}, []

    def wait(self):
        """Lets a bot answer, or time pass until the next deadline. False if nothing is due."""
        if self.hints:
            self.submit(self.hints.pop())
        running = [each for each in self.state.deadlines.values() if each.due is not None]
        if self.questions and (not running or self.rng.random() < 0.8):
            question = self.questions[0]
            if self.submit(events.BotMoved(question.step, self.some_move(question.view.legal))):
                self.questions.remove(question)
            return True
        if running:
            deadline = min(running, key=lambda each: each.due)
            self.now = max(self.now, deadline.due)
            self.submit(events.TimeUp(deadline))
        return bool(running)

    def move(self):
        for connection, shown in self.screens.items():
            if shown.legal:
                played = self.say(connection, c.Play(self.some_move(shown.legal), shown.step))
                assert played or self.failing or self.state.behind, "A legal move was refused."
                return True
        return False

    def command(self):
        rng, table = self.rng, self.state.table
        if not self.guests:
            return
        hosts = self.state.presence.players.get(table.host)
        sender = hosts[0] if hosts and rng.random() < 0.8 else rng.choice(list(self.guests))
        ids = [member.id for member in table.members] or [0]
        commands = [
            *[c.Start, c.Resume] * 4,
            *[c.Pause, c.Stop, c.Leave, c.TakeBack, c.Skip, c.Ping, c.ClearSpectators],
            lambda: c.AddBot("easy", rng.choice([None, *CHARACTERS])),
            lambda: c.Rename(f"P{rng.randrange(9)}"),
            lambda: c.Remove(rng.choice(ids)),
            lambda: c.Hurry(self.state.step),
            lambda: c.AskCoach(self.state.step),
            lambda: c.AskOdds(self.state.step),
            lambda: c.Configure(
                speed=rng.choice(["relaxed", "fast"]), side_calls=rng.random() < 0.8
            ),
            lambda: c.HandHost(rng.choice(ids)),
            lambda: c.HandToBot(rng.choice(ids)),
            lambda: c.Arrange(rng.sample(ids, len(ids))),
            lambda: c.Configure(rules=self.some_rules(), roll_seats=rng.random() < 0.5),
            lambda: c.Configure(clock=rng.choice([None, 2, 30]), wait=rng.choice([5, 90])),
            lambda: c.Configure(locked=rng.random() < 0.3, hints=rng.random() < 0.3),
            lambda: c.Contribute(self.screens[sender].commitment or "00", self.token()),
        ]
        self.say(sender, rng.choice(commands)())

    def side_call(self):
        """Often enough, by someone who may not."""
        if self.guests:
            before, sender = self.state, self.rng.choice(list(self.guests))
            told, true = dict(self.screens), self.rng.random() < 0.5
            if self.say(sender, c.MakeSideCall(true, before.step)):
                member = before.presence.connections[sender]
                self.auditor.called(member, true, before, self.state)
                tabs = before.presence.players[member]
                assert all(self.screens[n] is told[n] for n in told if n not in tabs), (
                    "It was heard."
                )

    def move_a_seat(self):
        if people := [member for member in self.state.table.members if member.is_person]:
            seat_pass = passes.make(b"key", "TABLE", self.rng.choice(people), 0)
            if self.submit(events.PassUsed(seat_pass, token := self.token())):
                self.tokens.append(token)
                assert not self.submit(events.PassUsed(seat_pass, self.token())), "It worked twice."

    def keep_the_books(self):
        """Whatever the host corrects, the figures are those of the games that stand."""
        rng, ledger = self.rng, self.state.ledger
        lines = [line.id for line in ledger.lines] or [0]
        order = rng.choice(
            [
                books.RenameLine(rng.choice(lines), f"P{rng.randrange(9)}"),
                books.MergeLines(rng.choice(lines), rng.choice(lines)),
                books.StrikeGame(rng.randint(-2, 3), rng.random() < 0.7),
                books.EnterGame([f"P{n}" for n in rng.sample(range(9), 2)]),
                books.EnterGame(["Host", f"P{rng.randrange(9)}"]),
                books.NewSeason(),
            ]
        )
        with suppress(DudoError):
            self.submit(bookkeeping.work_out(self.state, order, self.world.date))
        ledger = self.state.ledger
        standing = [entry for entry in ledger.entries if not entry.struck]
        assert len(standing) == sum(each.wins for each in ledger.all_time.totals.values())
        held = [member.line for member in self.state.table.staying if member.line]
        assert len(held) == len(set(held)), "Two people hold one line."

    def stale_move(self):
        if self.guests and (old := self.auditor.spent_step(self.rng, self.state)) is not None:
            for connection in list(self.state.presence.connections)[:6]:
                assert not self.say(connection, c.Play("1x2", old)), "A move was played twice."

    def ask_for_a_seat(self):
        presence = self.state.presence
        absent = [m.id for m in self.state.table.members if m.id not in presence.players]
        if absent and presence.spectators:
            first, *also = self.rng.choices(absent, k=self.rng.randint(1, 2))
            self.say(self.rng.choice(presence.spectators), c.AskSeat(first, also))

    def answer_a_request(self):
        if requests := open_requests(self.state):
            answer = c.AnswerRequest(self.rng.choice(requests).id, self.rng.random() < 0.8)
            any(self.say(tabs[0], answer) for tabs in self.state.presence.players.values())

    def say(self, connection, command):
        return self.submit(events.Said(connection, command))

    def some_move(self, legal):
        return self.rng.choice([legal[0], *legal[-3:]])

    def some_rules(self):
        name = self.rng.choice(list(PRESETS))
        options = {key: self.rng.choice(choices) for key, choices in PRESETS[name].items()}
        # A paso takes five dice.
        dice = self.rng.choice([2, 2, 5]) if options.get("paso") else self.rng.randint(1, 3)
        return Rules.preset(name, **options | {"dice": dice}).to_dict()

    def play(self):
        """Returns the number of games played. Fails an assertion if anything is amiss."""
        weights = {
            self.move: 25,
            self.wait: 30,
            self.command: 18,
            self.come_back: 7,
            self.disconnect: 6,
            self.join: 5,
            self.ask_for_a_seat: 3,
            self.answer_a_request: 3,
            self.side_call: 15,
            self.move_a_seat: 0.5,
            self.stale_move: 1,
            self.keep_the_books: 3,
            self.restart: 1,
            self.crowd: 0.03,
        }
        for happening in self.rng.choices(list(weights), list(weights.values()), k=EVENTS):
            happening()
            self.auditor.look(self.state, self.screens)
            if self.rng.random() < 0.02:
                self.auditor.redraw(self.state, self.world)
        self.see_it_out()
        return self.auditor.check_records(self.disk.games, self.state)

    def see_it_out(self):
        """Whatever has happened, one of its people can bring the last game to an end."""
        self.failing = 0
        if (match := self.state.running) is None:
            return
        seated = {m.token_hash for m in self.state.table.members if m.id in match.seats}
        tokens = [token for token in self.tokens if hash_token(token) in seated]
        if not tokens:
            return
        self.connect(tokens[0])
        for _ in range(10 * LIMITS.moves):
            if not self.state.running:
                return
            hosts = self.state.presence.players.get(self.state.table.host)
            if self.state.table.paused and hosts:
                assert self.say(hosts[0], c.Resume())
            assert (not self.state.behind and self.move()) or self.wait(), "The table is stuck."
        raise AssertionError("The game never ends.")
