"""Start a server, and wait for things that happen in other processes."""

import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener


def wait_until(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.03)


@contextmanager
def run_server(command, host=None, **options):
    """Run a `serve` command, and yield a function that fetches a page from it."""
    if not host:
        with socket.create_server(("127.0.0.1", 0)) as free:
            host = f"127.0.0.1:{free.getsockname()[1]}"

    def fetch(path=""):
        assert server.poll() is None, "the server has stopped"
        try:
            with build_opener(ProxyHandler({})).open(f"http://{host}/{path}", timeout=240) as page:
                return page.read().decode()
        except OSError:
            return ""

    with subprocess.Popen([*command, "--dev-addr", host], **options) as server:
        try:
            wait_until(fetch)
            yield fetch
        finally:
            server.terminate()  # its workers end with it; Windows has no SIGINT to send
