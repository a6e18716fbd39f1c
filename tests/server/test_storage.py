"""Nothing lost."""

import asyncio
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from dudo.server.storage.schema import FILE_NAME
from dudo.table.events import TimeUp
from harness.client import Site, counting, play_out
from harness.kills import survive_kills
from harness.served import Served

GAME = ("step", "seats", "you", "cup", "dice", "moves", "last_reveal", "tallies", "legal")


def dudo(*arguments):
    command = [sys.executable, "-m", "dudo", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def refusal_to_serve(folder, port=0):
    result = dudo("serve", "--host", "127.0.0.1", "--port", port, "--data", folder)
    assert result.returncode == 2
    assert "Traceback" not in result.stderr
    return result.stderr


async def test_no_announced_move_is_lost_to_sigkill(tmp_path):
    assert await survive_kills(tmp_path, kills=4, tables=5) > 0


async def test_after_a_restart_waits_start_afresh_and_bots_carry_on(serve):
    site = await serve()
    code, ana, ben = await site.table("Ana", "Ben", bots=["medium"])
    await ana.move("1x2")
    before = await ana.sync()

    site = await serve()
    ana = await site.connect(code, ana.token)
    assert [ana.state[key] for key in GAME] == [before[key] for key in GAME]
    assert counting(ana.state) == ["absent"]
    assert (await play_out(ana, await site.connect(code, ben.token)))["winner"] is not None


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs another process's rlimit")
async def test_a_full_disk_refuses_changes_until_there_is_room(tmp_path, session):
    with Served(tmp_path) as server:
        site, process = Site(session, server.url), psutil.Process(server.process.pid)
        code, ana, ben = await site.table("Ana", "Ben", rules={"dice": 1})
        await ana.move("1x2")
        before = await ben.sync()
        room = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, room[1]))

        for move in ("parry", "doubt"):  # The doubt would end the game.
            assert await ben.attempt("move", move=move, step=1) == "not_saved"
        assert await ana.attempt("stop") == "not_saved"
        assert await site.refusal("POST", "/api/tables", json={}) == "not_saved"
        assert (await site.connect(code, ben.token)).state == before
        await ben.send("hand_to_bot", player=2)
        await ben.sync()

        process.rlimit(psutil.RLIMIT_FSIZE, room)
        assert (await ben.move("doubt"))["phase"] == "over"
        assert "Cannot write" in server.log


async def test_a_bot_tries_again_when_its_move_could_not_be_saved(site, tmp_path, caplog):
    _, ana = await site.table("Ana", bots=["easy"])
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as other:
        other.execute(
            "CREATE TRIGGER failing BEFORE INSERT ON moves WHEN new.step = 2 "
            "BEGIN SELECT RAISE(FAIL, 'disk on fire'); END"
        )
        await ana.move("1x2")
        async with asyncio.timeout(20):
            while "disk on fire" not in caplog.text:
                await ana.sync()
        assert (await ana.sync())["step"] == 1
        other.execute("DROP TRIGGER failing")
    await ana.until(lambda state: state["step"] >= 2)
    caplog.clear()


@pytest.mark.parametrize(
    ("harm", "cause"),
    [("newer", "newer Dudo"), ("foreign", "not a Dudo"), ("junk", "damaged"), ("torn", "damaged")],
)
def test_a_database_that_cannot_be_used_is_left_alone(tmp_path, harm, cause):
    with Served(tmp_path) as server:
        assert server.stop() == 0
    path = tmp_path / FILE_NAME
    if harm in ("newer", "foreign"):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(
                f"PRAGMA {'user_version' if harm == 'newer' else 'application_id'}=99"
            )
    else:
        whole = path.read_bytes()
        path.write_bytes(b"junk" * 999 if harm == "junk" else whole[:4096].ljust(len(whole), b"x"))
    before = path.read_bytes()
    assert cause in refusal_to_serve(tmp_path)
    assert path.read_bytes() == before


def test_a_busy_folder_or_port_and_a_bad_folder_get_plain_messages(tmp_path):
    with Served(tmp_path / "a") as server:
        assert "Another Dudo server" in refusal_to_serve(tmp_path / "a")
        assert f"Port {server.port} is in use" in refusal_to_serve(tmp_path / "b", server.port)
    (tmp_path / "file").touch()
    assert "Cannot keep data in" in refusal_to_serve(tmp_path / "file" / "data")


async def test_sigterm_closes_cleanly_and_a_live_backup_restores(tmp_path, session):
    copy, restored = tmp_path / "copy.sqlite3", tmp_path / "restored"
    with Served(tmp_path / "live") as server:
        code, ana, ben = await Site(session, server.url).table("Ana", "Ben")
        before = await ana.move("1x2")
        assert dudo("backup", copy, "--data", server.folder).returncode == 0
        assert "exists already" in dudo("backup", copy, "--data", server.folder).stderr
        await ben.move("doubt")
        assert await asyncio.to_thread(server.stop) == 0
        assert await ana.closed() == 1012
        assert "Traceback" not in server.log

    restored.mkdir()
    shutil.copy(copy, restored / FILE_NAME)
    with Served(restored) as server:
        ana = await Site(session, server.url).connect(code, ana.token)
        assert [ana.state[key] for key in GAME] == [before[key] for key in GAME]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal.")
async def test_closing_its_window_leaves_one_whole_file_unless_nohup_started_it(tmp_path, session):
    def started(on_hangup):
        code = f"import signal, dudo.cli; signal.signal(1, signal.{on_hangup}); dudo.cli.main()"
        return Served(tmp_path, program=[sys.executable, "-c", code])

    with started("SIG_IGN") as server:
        server.process.send_signal(signal.SIGHUP)
        await Site(session, server.url).table("Ana", "Ben")
    with started("SIG_DFL") as server:
        server.process.send_signal(signal.SIGHUP)
        assert await asyncio.to_thread(server.process.wait, 30) == 0
    assert [file.name for file in tmp_path.glob(f"{FILE_NAME}*")] == [FILE_NAME]


async def test_idle_tables_leave_memory_and_only_old_lobbies_expire(serve):
    site = await serve(limits={"idle": 0, "lobby_life": -1, "sweep": 3600})
    lobby, _ = await site.open(name="Ana")
    busy, _ = await site.table("Ana", start=False)
    finished, ana = await site.table("Ana", bots=["easy"], rules={"dice": 1})
    before = await play_out(ana)
    await ana.close()
    async with asyncio.timeout(20):
        while finished in site.tables.runners:
            await site.sweep(None)

    assert list(site.tables.runners) == [busy]
    assert await site.refusal("GET", f"/api/tables/{lobby}") == "no_such_table"
    assert await site.store.table(busy)
    tabs = await asyncio.gather(*(site.connect(finished, ana.token) for _ in range(3)))
    assert [tabs[0].state[key] for key in GAME] == [before[key] for key in GAME]
    assert len(site.tables.runners[finished].state.presence.players[1]) == 3


async def test_moves_by_the_clock_and_by_a_stand_in_are_marked_for_good(serve):
    site = await serve()
    code, ana, ben, caro = await site.table("Ana", "Ben", "Caro", rules={"preset": "liars"})
    runner = site.tables.runners[code]
    await ana.do("configure", clock=3600)
    await runner.submit(TimeUp(runner.state.deadlines["clock"]))
    await ben.move("15x5")
    await caro.do("hand_to_bot", player=3)  # Nothing is likelier to be doubted.
    state = await caro.until(lambda state: state["step"] >= 3)
    assert state["last_reveal_by"] == [None, "stand_in"]
    assert next(s for s in caro.received if s.get("step") == 2)["moved_by"] == ["clock", None]

    for _ in range(
        2
    ):  # The running game is loaded from its moves, the stopped one from its record.
        site = await serve()
        ana = await site.connect(code, ana.token)
        assert site.tables.runners[code].state.match.stand_ins[:2] == (
            (1, "clock"),
            (3, "stand_in"),
        )
        await ana.attempt("stop")
    _, record = await site.request("GET", f"/api/tables/{code}/games/1")
    assert record["stand_ins"][:2] == [[1, "clock"], [3, "stand_in"]]


async def test_abandoned_tutorials_expire_and_games_that_followed_one_do_not(serve):
    site = await serve()
    abandoned, _ = await site.open(name="Ana", guided=True)
    went_on, token = await site.open(name="Ben", guided=True)
    ben = await site.connect(went_on, token)
    await ben.do("stop")
    await ben.do("start")
    site = await serve(limits={"lobby_life": -1})
    await site.sweep(None)
    assert await site.refusal("GET", f"/api/tables/{abandoned}") == "no_such_table"
    assert (await site.connect(went_on, token)).state["game"] == 2


async def test_a_server_with_a_crowd_stops_quietly(tmp_path, session):
    with Served(tmp_path, 0, "--no-rate-limits") as server:
        site = Site(session, server.url)
        code, *players = await site.table(*(f"P{number}" for number in range(40)))
        watchers = await asyncio.gather(*(site.connect(code) for _ in range(100)))
        silent = await site.socket(code)  # It says no hello, and answers no close.
        assert await asyncio.to_thread(server.stop) == 0
        assert {await client.closed() for client in players + watchers} == {1012}
        assert [line for line in server.log.splitlines() if " INFO " not in line] == []
        await silent.close()


async def test_sweeping_goes_on_after_a_fault(serve, monkeypatch, caplog):
    site = await serve(limits={"sweep": 0.01})
    sweeps = asyncio.Queue()

    async def failing(codes):
        sweeps.put_nowait(codes)
        raise sqlite3.OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(site.store, "note_visits", failing)
        for _ in range(2):
            await asyncio.wait_for(sweeps.get(), 20)
    assert "Fault at the sweep" in caplog.text
    caplog.clear()


async def test_finished_games_expire_only_when_the_operator_says(serve):
    site = await serve()
    finished, ana = await site.table("Ana", bots=["easy"], rules={"dice": 1})
    await play_out(ana)
    running, ben = await site.table("Ben", bots=["easy"])
    abandoned, _ = await site.table("Caro", bots=["easy"])
    site = await serve()
    await site.connect(running, ben.token)
    await site.sweep(game_life=3600)
    assert await site.store.record(finished, 1)
    await site.sweep(game_life=-1)
    assert await site.refusal("GET", f"/api/tables/{finished}/games/1") == "no_such_table"
    assert await site.store.table(running)
    assert not await site.store.table(abandoned)


@pytest.mark.parametrize("end", ["kill", "stop"])
async def test_workers_end_with_the_server(tmp_path, session, end):
    with Served(tmp_path) as server:
        _, ana = await Site(session, server.url).table("Ana", bots=["hard"])
        await ana.move("1x2")
        await ana.until(lambda state: state["step"] >= 2)
        await ana.close()
        workers = psutil.Process(server.process.pid).children()
        assert workers
        getattr(server, end)()
        async with asyncio.timeout(20):
            while any(map(still_runs, workers)):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        assert "Traceback" not in server.log


def still_runs(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
