"""Bundle the theme's TypeScript and minify its stylesheets, with docs/theme/bundle.ts."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from bayes_site.execution import node
from bayes_site.execution.cache import DiskCache
from bayes_site.models import compute_hash
from bayes_site.project import Project

THEME_DIRECTORY = "docs/theme"


class ThemeBundle(NamedTuple):
    scripts: dict[str, str]  # to publish, by path in a language's site: "assets/page.js"
    inline_files: dict[str, str]  # for templates: "inline/head.js", "styles/text.css"


def _run_bundler(node_path: str, script: Path, cache_directory: Path) -> ThemeBundle:
    with tempfile.TemporaryDirectory(prefix="bayes-") as temporary_directory:
        try:
            packages = node.install_packages(cache_directory)
        except OSError:  # the cache is not writable
            packages = node.install_packages(Path(temporary_directory))
        output_directory = Path(temporary_directory, "output")
        command = [node_path, str(script), f"--packages={packages}", str(output_directory)]
        node.run_command(command, "Bundling the theme with esbuild")

        def read_files(*patterns: str) -> dict[str, str]:
            return {
                path.relative_to(output_directory).as_posix(): path.read_text(encoding="utf-8")
                for pattern in patterns
                for path in sorted(output_directory.glob(pattern))
            }

        return ThemeBundle(read_files("assets/*"), read_files("inline/*", "styles/*"))


def bundle_theme(project: Project, cache: DiskCache, node_path: str) -> ThemeBundle:
    """Return the bundle, from `cache` unless a source file or a locked package has changed."""
    script = project.root / THEME_DIRECTORY / "bundle.ts"
    sources = project.take_snapshot(f"{THEME_DIRECTORY}/src", f"{THEME_DIRECTORY}/styles")
    key = compute_hash(
        {project.get_relative_path(Path(path)): content for path, content in sources.items()},
        project.read_text(script),
        node.read_locked_packages(),
    )
    return cache.get_or_compute(
        "theme_bundle", key, lambda: _run_bundler(node_path, script, cache.directory)
    )
