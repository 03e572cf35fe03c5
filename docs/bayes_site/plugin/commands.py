"""Run MkDocs for the `bayes-by-example` command."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.commands.serve import serve
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from bayes_site.errors import BuildError
from bayes_site.plugin.dev_server import ensure_port_is_free
from bayes_site.plugin.settings import CHROMIUM_KEY

MAX_PORT = 65535


def configure_logging(*, is_quiet: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(levelname)-8s-  %(message)s"))
    handler.setLevel(logging.ERROR if is_quiet else logging.INFO)
    logger = logging.getLogger("mkdocs")
    logger.setLevel(logging.INFO)  # so that --strict still counts warnings under --quiet
    logger.propagate = False
    logger.addHandler(handler)


@contextmanager
def _convert_mkdocs_errors() -> Iterator[None]:
    try:
        yield
    except MkDocsException as error:
        raise BuildError(str(error)) from None


def build_site(config_path: Path, site_directory: Path, *, strict: bool, chromium: str) -> None:
    """Build into `site_directory`. With the path of `chromium`, also print the books."""
    with _convert_mkdocs_errors():
        config = load_config(str(config_path), site_dir=str(site_directory), strict=strict or None)
        config.extra[CHROMIUM_KEY] = chromium
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()


def serve_site(config_path: Path, address: str, *, strict: bool) -> None:
    with _convert_mkdocs_errors():
        host, _, port = address.rpartition(":")
        if port.isdecimal() and int(port) <= MAX_PORT:  # MkDocs reports other addresses
            ensure_port_is_free(host, int(port))  # now, and not after the first build
        serve(str(config_path), dev_addr=address, strict=strict or None)
