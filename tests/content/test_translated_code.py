"""Each comment, docstring and printed line that a Chinese page shows has its Chinese."""

import json

from bayes_site.markdown.listings import translate_comments
from bayes_site.project import Project
from tests.running import ROOT
from tests.support.pages import TRANSLATED, load_project_languages, read_article


def test_the_catalogue_has_all_that_is_shown_and_no_more(site):
    translate = load_project_languages(Project(ROOT))[1].create_code_translator()
    for slug in TRANSLATED:
        page = read_article(site, slug)
        for code in page.select(".snippet .highlight code"):
            translate_comments(code.text, translate)
        for part in page.select(".output code"):
            for line in part.text.splitlines():
                translate(" ".join(line.split()))
    for script in sorted(site.glob("downloads/*.py")):
        translate_comments(script.read_text(encoding="utf-8"), translate)

    missing = [
        json.dumps(text, ensure_ascii=False) for text, zh in translate.used.items() if not zh
    ]
    assert not missing, "add to docs/zh/code.yml:\n" + "".join(f'{key}: ""\n' for key in missing)
    assert sorted(translate.catalogue.keys() - translate.used.keys()) == []


def test_a_chinese_page_shows_it(site):
    page = read_article(site, "rule/trust", "zh").select_one("[data-snippet=car_alarm]")
    assert "# P(警报 | " in page.select_one(".highlight code").text
    assert "P(break-in | alarm) = 8.7%" in page.select_one(".output code").text
    assert "P(被撬 | 警报) = 8.7%" in page.select_one(".gloss").text
