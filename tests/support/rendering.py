"""Render a page's Markdown with the site's extensions, without a build."""

from markdown_exec import markdown_config
from mkdocs.config import load_config
from mkdocs.utils.meta import get_data

from bayes_site.errors import ErrorLog
from bayes_site.execution.scheduler import JobScheduler, Limits
from bayes_site.markdown.context import PageContext, SiteContext
from bayes_site.markdown.extension import SiteExtension
from bayes_site.markdown.renderer import PageSource, render_page
from bayes_site.project import Project
from tests.support.pages import load_project_languages


class PageRenderer:
    """Each snippet of the project at `root` runs once, for all the pages that are rendered."""

    def __init__(self, root):
        project = Project(root)
        self.languages = {item.code: item for item in load_project_languages(project)}
        self.scheduler = JobScheduler(project, list(self.languages.values()), Limits())
        self.config = load_config(str(root / "mkdocs.yml"))
        self.extension = SiteExtension(self.config.markdown_extensions, self.config.mdx_configs)

    def render(self, text, language="en", runtime_files=()):
        """Return the record of docs/LANGUAGE/new.md, and its errors as one string."""
        site = SiteContext(self.scheduler, self.languages[language], ErrorLog())
        site.get_runtime_files = lambda: dict(runtime_files)
        markdown, front_matter = get_data(text)
        page = PageContext(site, "new.md", f"docs/{language}/new.md", text, "../", front_matter)
        markdown_config.save(self.config.markdown_extensions, self.config.mdx_configs)
        record = render_page(PageSource(markdown), page, self.extension)
        return record, "\n".join(site.errors.messages)
