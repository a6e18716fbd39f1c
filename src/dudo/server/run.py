"""The server as a process."""

import asyncio
import logging
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from subprocess import TimeoutExpired

from dudo.engine.errors import DudoError
from dudo.server.startup.addresses import http_url, likely_hosts, own_host
from dudo.server.startup.banner import announce_moves, open_browser, way_back, welcome
from dudo.server.startup.garbage import collect_garbage
from dudo.server.startup.last_address import last_address, note_address
from dudo.server.startup.logs import start_logging
from dudo.server.startup.options import Options
from dudo.server.startup.tunnel import Sharing
from dudo.server.web.app import Serving, serving

log = logging.getLogger(__name__)

_OPEN_FILES = 65_536
_BROWSER_SECONDS = 10


def run(options: Options, browse: bool) -> None:
    start_logging()
    allow_many_sockets()
    # Windows has no signal handlers in its event loop; there Ctrl-C cancels `_serve`.
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(options, browse))
    except DudoError as error:
        if not (browse and error.code == "folder_in_use"):
            raise
        _open_the_running_one(options)
    else:
        log.info("Stopped")


def _open_the_running_one(options: Options) -> None:
    running = last_address(options.data) or options
    url = http_url(own_host(running.host), running.port)
    print(f"Dudo is already running, at {url}", flush=True)
    if opening := open_browser(url):
        with suppress(TimeoutExpired):
            opening.wait(_BROWSER_SECONDS)


async def _serve(options: Options, browse: bool) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):
        for number in _stop_signals():
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with serving(options) as server:
        chores = [asyncio.create_task(collect_garbage(server.connections))]
        note_address(options, server.port)
        hosts = likely_hosts(await server.machine.addresses())
        print(welcome(options, server.port, hosts), flush=True)
        if await server.store.has_tables():
            print(way_back(options), flush=True)
        if not options.public_url:
            chores.append(asyncio.create_task(_keep_address_told(options, server, hosts)))
        if browse:
            open_browser(http_url(own_host(options.host), server.port))
        await stop.wait()
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)


def _stop_signals() -> list[signal.Signals]:
    """Also the closing of its window, unless `nohup` has said otherwise."""
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        return [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]
    return [signal.SIGINT, signal.SIGTERM]


async def _keep_address_told(options: Options, server: Serving, hosts: Sequence[str]) -> None:
    if options.share:
        await Sharing(server.tunnel, server.machine, options, server.port).run()
        hosts = likely_hosts(await server.machine.addresses())
    await announce_moves(server.machine, server.port, hosts)


def allow_many_sockets() -> None:
    """The usual soft limit, 256 on macOS and 1,024 on Linux, is a few full tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
