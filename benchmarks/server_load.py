"""Four-seat tables that move when told to, on our server or on boardgame.io."""

import asyncio
import json
import random
from time import perf_counter

import msgspec

SEATS = 4


class Table:
    """Times each move from its sending to the last of the four seats that hears of it."""

    def __init__(self, session, url, number):
        self.session, self.url, self.number = session, url, number
        self.rng = random.Random(number)
        self.sockets, self.readers, self.latencies = [], [], []
        self.step, self.heard = 0, set()
        self.mover = self.sent = None

    def listen(self, socket):
        async def read(seat):
            async for frame in socket:
                await self.receive(seat, frame.data)

        self.readers.append(asyncio.create_task(read(len(self.sockets))))
        self.sockets.append(socket)

    def hear(self, seat, step, legal):
        if step != self.step:
            return
        self.heard.add(seat)
        if legal:
            self.mover = seat, legal
        if self.sent and len(self.heard) == SEATS:
            self.latencies.append(perf_counter() - self.sent)
            self.sent = None

    @property
    def ready(self):
        return self.mover and not self.sent

    async def move(self):
        seat, legal = self.mover
        bids = [move for move in legal if "x" in move][:3]
        doubts = legal[-1] == "doubt" and (not bids or self.rng.random() < 0.25)
        text = self.message(seat, "doubt" if doubts else self.rng.choice(bids))
        self.step, self.heard, self.mover, self.sent = self.step + 1, set(), None, perf_counter()
        await self.sockets[seat].send_str(text)

    async def close(self):
        await asyncio.gather(*(socket.close() for socket in self.sockets), *self.readers)


class Heard(msgspec.Struct, gc=False):
    """The little that the load needs of a state, so that it is not the slow side."""

    phase: str
    step: int
    legal: tuple[str, ...]


class OurTable(Table):
    decode = msgspec.json.Decoder(Heard).decode

    async def open(self):
        async def post(path, name):
            async with self.session.post(self.url + path, json={"name": name}) as response:
                return await response.json()

        opened = await post("/api/tables", "Ana")
        path = f"/api/tables/{opened['code']}"
        joined = [await post(f"{path}/players", name) for name in ("Ben", "Caro", "Dora")]
        for player in (opened, *joined):
            socket = await self.session.ws_connect(f"{self.url}{path}/socket")
            await socket.send_json({"type": "hello", "token": player["token"]})
            await socket.receive()
            self.listen(socket)
        await self.sockets[0].send_json({"type": "start"})

    async def receive(self, seat, text):
        state = self.decode(text)
        self.hear(seat, state.step, state.legal)
        if state.phase == "over" and seat == 0 and not self.sockets[0].closed:
            await self.sockets[0].send_json({"type": "start"})

    def message(self, seat, move):
        return json.dumps({"type": "move", "move": move, "step": self.step})


class PeerTable(Table):
    """Speaks socket.io's framing: 40 joins a namespace, 42 is an event, 2 and 3 the heartbeat."""

    async def open(self):
        for seat in range(SEATS):
            url = f"{self.url}/socket.io/?EIO=4&transport=websocket"
            socket = await self.session.ws_connect(url)
            await socket.receive()
            await socket.send_str("40/dudo,")
            await socket.receive()
            await socket.send_str(self.event("sync", str(self.number), str(seat), None, SEATS))
            await self.receive(seat, (await socket.receive()).data)
            self.listen(socket)

    async def receive(self, seat, text):
        if text == "2":
            await self.sockets[seat].send_str("3")
            return
        kind, _, body, *_ = msgspec.json.decode(text.partition(",")[2])
        if kind in ("sync", "update"):
            state = body.get("state", body)
            self.hear(seat, state["_stateID"], state["G"]["legal"])

    def message(self, seat, move):
        action = {
            "type": "MAKE_MOVE",
            "payload": {"type": "say", "args": [move], "playerID": str(seat)},
        }
        return self.event("update", action, self.step, str(self.number), str(seat))

    def event(self, *parts):
        return "42/dudo," + json.dumps(parts)
