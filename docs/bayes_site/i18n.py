"""The site's languages, and the translation catalogues of each."""

from dataclasses import dataclass
from functools import cached_property

from bayes_site.errors import BuildError, ErrorLog
from bayes_site.project import Project
from bayes_site.translation import Translator

MESSAGES_FILE = "docs/theme/words.yml"


@dataclass(frozen=True)
class Language:
    """One language of the site. The source language has empty catalogues."""

    code: str
    is_source: bool
    messages: dict[str, str]  # the text that the theme and the build add to pages
    label_catalogue: dict[str, str]  # translations of figure labels
    code_catalogue: dict[str, str]  # translations of comments, docstrings and printed lines

    @property
    def url_prefix(self) -> str:
        """The path from the site's root to this language's home page."""
        return "" if self.is_source else f"{self.code}/"

    @property
    def site_root(self) -> str:
        """The path from this language's home page to the site's root."""
        return "" if self.is_source else "../"

    def create_label_translator(self) -> Translator:
        return Translator(self.label_catalogue, file=f"docs/{self.code}/labels.yml")

    def create_code_translator(self) -> Translator:
        return Translator(self.code_catalogue, file=f"docs/{self.code}/code.yml")

    @cached_property
    def _code_translator(self) -> Translator:
        return self.create_code_translator()

    def translate_code_text(self, text: str) -> str:
        """Translate a comment, a docstring's paragraph or a printed line."""
        try:
            return text if self.is_source else self._code_translator(text)
        except ValueError as error:
            raise BuildError(str(error)) from None


def _read_catalogue(project: Project, file: str, errors: ErrorLog) -> dict[str, str]:
    if not (project.root / file).exists():
        return {}
    return project.read_mapping(
        file, lambda value: bool(value) and isinstance(value, str), '"text": "translation"', errors
    )


def read_messages(project: Project, errors: ErrorLog) -> dict[str, dict[str, str]]:
    """Return the theme's messages, by key and then by language code."""
    codes = project.language_codes
    return project.read_mapping(
        MESSAGES_FILE,
        lambda value: isinstance(value, dict) and value.keys() >= set(codes),
        "key: {" + ", ".join(f"{code}: …" for code in codes) + "}",
        errors,
    )


def load_languages(
    project: Project, messages: dict[str, dict[str, str]], errors: ErrorLog
) -> list[Language]:
    """Load the project's languages, source first. Invalid entries are added to `errors`."""
    languages = []
    for code in project.language_codes:
        is_source = code == project.source_language
        labels, code_texts = (
            {} if is_source else _read_catalogue(project, f"docs/{code}/{name}", errors)
            for name in ("labels.yml", "code.yml")
        )
        own_messages = {key: texts[code] for key, texts in messages.items()}
        languages.append(Language(code, is_source, own_messages, labels, code_texts))
    return languages
