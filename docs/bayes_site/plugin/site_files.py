"""Choose the files of one language's site. `exclude_docs` in mkdocs.yml excludes the rest."""

import functools
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from bayes_site.errors import BuildError, ErrorLog
from bayes_site.output import assets
from bayes_site.plugin.page_cache import PageCache
from bayes_site.project import Project


def get_content_files(files: Files, config: MkDocsConfig) -> dict[str, File]:
    """Return the files of `docs_dir` by path, without the theme's."""
    return {file.src_uri: file for file in files if file.src_dir == config.docs_dir}


def prepare_theme_files(
    files: Files, config: MkDocsConfig, cache: PageCache, theme_hash: str
) -> None:
    content_files = get_content_files(files, config)
    unused_css = config.extra.get("unused_css", [])
    for path, file in list(files.src_uris.items()):
        if path in content_files or not file.abs_src_path:
            continue
        if not assets.is_published(path):
            files.remove(file)
            continue
        source = Path(file.abs_src_path)
        process = functools.partial(assets.process_theme_file, path, source, unused_css)
        if (text := cache.get_or_compute(path, (theme_hash, unused_css), process)) is not None:
            file.content_string = text
    for path, source in assets.find_extra_assets(Path(config.theme.custom_dir or "")).items():
        files.append(File.generated(config, path, abs_src_path=str(source)))


def add_untranslated_files(
    files: Files,
    config: MkDocsConfig,
    source_files: dict[str, File],
    project: Project,
    errors: ErrorLog,
) -> None:
    """Add each of the source language's `source_files` that a translation lacks."""
    own_files = get_content_files(files, config)
    source_pages = {path.replace(".ipynb", ".md") for path in source_files}
    for path, file in own_files.items():
        name = project.get_relative_path(Path(config.docs_dir, path))
        if path.startswith("labs/") and path.endswith(".ipynb"):
            message = f"translate only the prose, in {Path(path).stem}.md"
        elif file.is_documentation_page() and path not in source_pages:
            message = f"docs/{project.source_language}/ has no page of the same name"
        else:
            continue
        if file.inclusion.is_included():
            errors.add(BuildError(message), name)
            files.remove(file)
    for path, source_file in source_files.items():
        if path not in own_files or path not in files.src_uris:
            if theme_file := files.get_file_from_path(path):
                files.remove(theme_file)
            files.append(
                File(path, source_file.src_dir, config.site_dir, config.use_directory_urls)
            )


def take_lab_prose(files: Files, labs: list[Path]) -> dict[str, Path]:
    """Return each lab's prose file, by the lab's path. A translation is not a page itself."""
    prose_paths = {}
    for lab in labs:
        file = files.src_uris[f"labs/{lab.name}"]
        prose_file = files.get_file_from_path(f"labs/{lab.stem}.md") or file
        prose_paths[file.src_uri] = Path(prose_file.abs_src_path or "")
        if prose_file is not file:
            files.remove(prose_file)
    return prose_paths
