"""A real nginx on loopback, running deploy/nginx.conf with this test's ports and certificate."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

CONFIG = Path(__file__).parents[2] / "deploy" / "nginx.conf"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

needs_nginx = pytest.mark.skipif(not (NGINX or os.environ.get("CI")), reason="nginx is missing")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def nginx(folder, port, upstream, idle="60s"):
    certificate = [
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        "/CN=dudo.test",
        "-days",
        "1",
    ]
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(["openssl", *certificate, *files], cwd=folder, check=True, capture_output=True)
    site = CONFIG.read_text(encoding="utf-8")
    for shipped, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:3836": f"127.0.0.1:{upstream}",
        "/etc/letsencrypt/live/example.org": str(folder),
        "proxy_read_timeout 60s": f"proxy_read_timeout {idle}",
    }.items():
        assert shipped in site
        site = site.replace(shipped, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}\n"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            deadline = time.monotonic() + 20
            while not (folder / "nginx.pid").exists():  # It is written once the port is open.
                assert process.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.02)
            yield
        finally:
            process.terminate()
