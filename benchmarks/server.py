"""CPU, latency and memory of a real `dudo serve` under load, beside boardgame.io.

Run from the project's root: python -m benchmarks.server [peer] [large] [long] [review]
The peer needs `npm ci` in benchmarks/peer. `--against` takes a checkout with its own .venv.
"""

import argparse
import asyncio
import gc
import os
import statistics
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from time import perf_counter

import aiohttp
import psutil

from benchmarks.server_load import SEATS, OurTable, PeerTable
from dudo.server.run import allow_many_sockets
from harness.client import Site, play_out
from harness.served import Served

RATE = 500
WARM_UP, SECONDS = 8, 30


@contextmanager
def our_server(checkout=None):
    program = checkout and [Path(checkout, ".venv/bin/dudo")]
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(folder, 0, "--no-rate-limits", program=program) as server,
    ):
        yield psutil.Process(server.process.pid), server.url


@contextmanager
def peer_server():
    command = ["node", Path(__file__).parent / "peer" / "server.js"]
    production = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=production) as node:
        try:
            yield psutil.Process(node.pid), f"http://127.0.0.1:{int(node.stdout.readline())}"
        finally:
            node.kill()


def cpu(process):
    return sum(process.cpu_times()[:2])


async def drive(tables, seconds):
    """Moves at an even rate, a table at a time. A table that is still waiting loses its go."""
    start = perf_counter()
    for number, table in zip(range(RATE * seconds), cycle(tables)):
        await asyncio.sleep(max(0, start + number / RATE - perf_counter()))
        if table.ready:
            await table.move()
    await asyncio.sleep(0.5)


async def opened(kind, session, url, count):
    tables = [kind(session, url, number) for number in range(count)]
    for first in range(0, count, 10):
        await asyncio.gather(*(table.open() for table in tables[first : first + 10]))
    return tables


async def measure(name, server, kind, count):
    with server() as (process, url):
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            empty = process.memory_info().rss
            tables = await opened(kind, session, url, count)
            gc.disable()  # The load's own pauses would count as the server's.
            await drive(tables, WARM_UP)
            for table in tables:
                table.latencies.clear()
            before = cpu(process)
            await drive(tables, SECONDS)
            spent, grown = cpu(process) - before, process.memory_info().rss - empty
            gc.enable()
            await asyncio.gather(*(table.close() for table in tables))
    times = [1000 * seconds for table in tables for seconds in table.latencies]
    marks = statistics.quantiles(times, n=100)
    print(
        f"{name}, {count:,} tables: {len(times) / SECONDS:.0f} moves/s, "
        f"{spent / len(times) * 1e6:.0f} µs CPU a move, "
        f"p50 {marks[49]:.1f} ms, p99 {marks[98]:.1f} ms, max {max(times):.0f} ms, "
        f"{grown / count / SEATS / 1024:.1f} KiB a connection"
    )


async def against(checkout, turns=20, seconds=2):
    """The two take turns, so that a change in the machine's speed falls on both."""
    with our_server() as ours, our_server(checkout) as theirs:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            sides = [(it, await opened(OurTable, session, url, 250)) for it, url in (ours, theirs)]
            before = [cpu(process) for process, _ in sides]
            for _, tables in sides * turns:
                await drive(tables, seconds)
            costs = [
                (cpu(process) - start) / sum(len(table.latencies) for table in tables) * 1e6
                for (process, tables), start in zip(sides, before, strict=True)
            ]
            await asyncio.gather(*(table.close() for _, tables in sides for table in tables))
    print(f"A move: {costs[0]:.0f} µs of CPU here, {costs[1]:.0f} µs in {checkout}")


def endless_move(state):
    """Wins every lost die back by a parry before the next doubt."""
    if state["parry_wins_die"] and "parry" in state["legal"]:
        return "parry"
    return "doubt" if state["claim"] and not state["box"] else state["legal"][0]


async def long_game(batches=9, batch=2000):
    with our_server() as (process, url):
        async with aiohttp.ClientSession() as session:
            _, *seats = await Site(session, url).table("Ana", "Ben", "Caro", "Dora")
            costs, state = [], seats[0].state
            for _ in range(batches):
                before = cpu(process)
                for _ in range(batch):
                    seat, step = seats[state["turn"]], state["step"]
                    state = await seat.until(lambda state, step=step: state["step"] == step)
                    await seat.send("move", move=endless_move(state), step=step)
                    state = await seat.until(lambda state, step=step: state["step"] > step)
                    seat.received.clear()
                costs.append(f"{(cpu(process) - before) / batch * 1e6:.0f}")
    print(f"One game, µs CPU a move in each {batch:,} moves: {', '.join(costs)}")


async def review_beside_a_game():
    """The server's first review, which has to start its worker, while another table is asked."""
    with our_server() as (_, url):
        async with aiohttp.ClientSession() as session:
            site = Site(session, url)
            code, ana = await site.table("Ana", bots=["medium"] * 5)
            await play_out(ana)
            _, other, _ = await site.table("Ben", "Caro")
            start, slowest = perf_counter(), 0
            review = asyncio.create_task(site.request("GET", f"/api/tables/{code}/games/1/review"))
            while not review.done():
                asked = perf_counter()
                await other.sync()
                slowest = max(slowest, perf_counter() - asked)
            moves, took = review.result()[1]["moves"], perf_counter() - start
    print(
        f"Review of six players, {moves} moves: {took:.2f} s; "
        f"another table waited {slowest * 1e3:.0f} ms at most"
    )


async def main(parts):
    await measure("dudo", our_server, OurTable, 250)
    if "peer" in parts:
        await measure("boardgame.io", peer_server, PeerTable, 250)
    if "large" in parts:
        await measure("dudo", our_server, OurTable, 2500)
    if "long" in parts:
        await long_game()
    if "review" in parts:
        await review_beside_a_game()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--against", metavar="PATH")
    given = parser.parse_args()
    allow_many_sockets()
    asyncio.run(against(given.against) if given.against else main(given.parts))
