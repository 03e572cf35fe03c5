"""The `bayes-by-example` command."""

import argparse
import os
import sys
from pathlib import Path


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bayes-by-example", description="Build or serve the site, in every language."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    build = commands.add_parser("build", help="write the site into a directory")
    book = commands.add_parser("book", help="build, with a PDF in each language; needs Chromium")
    for command in (build, book):
        command.add_argument("-d", "--site-dir", type=Path, default="site", help="default: ./site")
    serve = commands.add_parser("serve", help="serve the site, and rebuild it on each save")
    serve.add_argument("-a", "--dev-addr", default="127.0.0.1:8000", metavar="HOST:PORT")
    for command in (build, book, serve):
        command.add_argument("-q", "--quiet", action="store_true", help="print errors only")
        command.add_argument("-s", "--strict", action="store_true", help="as in mkdocs")
    return parser.parse_args()


def main() -> None:
    arguments = _parse_arguments()
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    # Imported late, because each worker process imports this module again.
    from bayes_site.errors import BuildError
    from bayes_site.output.chromium import find_chromium
    from bayes_site.plugin import commands
    from bayes_site.project import find_content_root

    config_path = find_content_root() / "mkdocs.yml"
    commands.configure_logging(is_quiet=arguments.quiet)
    try:
        if arguments.command == "serve":
            commands.serve_site(config_path, arguments.dev_addr, strict=arguments.strict)
        else:
            commands.build_site(
                config_path,
                arguments.site_dir.expanduser().resolve(),
                strict=arguments.strict,
                chromium=find_chromium() if arguments.command == "book" else "",
            )
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(1)
