"""Under `serve`, report every failure in the terminal and on the open page."""

import html
import logging
import socket
from collections.abc import Callable, Iterator
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer

from bayes_site.plugin import mkdocs_adapter

log = logging.getLogger("mkdocs.plugins.bayes")

OVERLAY = (
    '<pre id="build-failed" role="alert" style="position:fixed;inset:auto 0 0;z-index:9;margin:0;'
    "max-height:50vh;overflow:auto;padding:1em;background:#9b1c1c;color:#fff;font-size:15px;"
    'white-space:pre-wrap">The build failed, so this page is as it was before.\n{}</pre>'
)


def ensure_port_is_free(host: str, port: int) -> None:
    """Raise `Abort` if a server cannot listen on `host`, which may be IPv6 in brackets."""
    address = host.removeprefix("[").removesuffix("]")
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        socket.create_server((address, port), family=family).close()
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        advice = f"try `make serve PORT={port + 1}`, or --dev-addr"
        raise Abort(f"Cannot serve on {host}:{port} ({reason}): {advice}") from None


def bracket_ipv6_host(config: MkDocsConfig) -> str:
    """Return the `site_url` of `serve`, in which MkDocs writes an IPv6 host without brackets."""
    url, host = config.site_url or "", config.dev_addr.host
    return url.replace(f"//{host}:", f"//[{host}]:", 1) if ":" in host else url


def _describe_failure(error: BaseException) -> str:
    while isinstance(error, Abort) and error.__context__:
        error = error.__context__
    return str(error)


def install_error_overlay(server: LiveReloadServer, builder: Callable[[], None]) -> None:
    """Keep serving the last good site after any failure, with the errors over each page."""
    ensure_port_is_free(str(server.server_address[0]), server.server_address[1])
    failure = ""

    def rebuild() -> None:
        nonlocal failure
        try:
            builder()
            failure = ""
        except Exception as error:
            failure = _describe_failure(error)
            if not isinstance(error, Abort):  # which MkDocs raises after logging the cause
                log.error(failure)

    def serve_request(environ: Any, start_response: Callable[..., Any]) -> Iterator[bytes]:
        overlay = b""

        def start_with_overlay(status: str, headers: list[tuple[str, str]]) -> None:
            nonlocal overlay
            if failure and ("Content-Type", "text/html") in headers:
                overlay = OVERLAY.format(html.escape(failure)).encode()
                headers = [("Content-Type", "text/html; charset=utf-8")]
            start_response(status, headers)

        yield from server.serve_request(environ, start_with_overlay)
        yield overlay

    mkdocs_adapter.replace_builder(server, rebuild)
    server.set_app(serve_request)
