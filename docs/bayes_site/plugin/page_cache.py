"""What `serve` keeps from one build to the next, so that an edit redoes only what it affects."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from jinja2 import ChoiceLoader, DictLoader, Environment, FileSystemLoader
from mkdocs.theme import Theme

from bayes_site.errors import BuildError
from bayes_site.execution.scheduler import JobScheduler
from bayes_site.models import PageRecord
from bayes_site.output.assets import MinifyTemplates
from bayes_site.plugin import mkdocs_adapter

EMPTY_TEMPLATE = "empty.html"  # for a page whose output is cached


@dataclass
class CachedPage:
    input_hash: str | None  # None if the page must be rendered on every build
    job_hashes: dict[str, str]
    record: PageRecord
    toc: Any
    title: str | None
    layout_hash: str = ""  # of the theme and navigation that `output` was rendered with
    output: str = ""

    def is_current(self, input_hash: str, scheduler: JobScheduler) -> bool:
        try:
            return input_hash == self.input_hash and all(
                scheduler.get_job(name).content_hash == content_hash
                for name, content_hash in self.job_hashes.items()
            )
        except BuildError:
            return False  # rendering reports the error, with its line


@dataclass
class PageCache:
    pages: dict[tuple[str, str], CachedPage] = field(default_factory=dict)  # by language and path
    _values: dict[str, tuple[object, Any]] = field(default_factory=dict)

    def get_or_compute[T](self, name: str, key: object, compute: Callable[[], T]) -> T:
        """Return the value `name`, computing it again only if `key` has changed."""
        if name not in self._values or self._values[name][0] != key:
            self._values[name] = key, compute()
        return self._values[name][1]


def create_template_environment(theme: Theme) -> Environment:
    """Return an environment whose templates are listed once: Material has 14,000 icons."""
    environment = theme.get_env()
    environment.add_extension(MinifyTemplates)
    environment.trim_blocks = True
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    names = [name for name in environment.list_templates() if not name.startswith(".icons/")]
    environment.loader = ChoiceLoader(
        [FileSystemLoader(theme.dirs), DictLoader({EMPTY_TEMPLATE: ""})]
    )
    mkdocs_adapter.limit_template_listing(environment, names)
    return environment
