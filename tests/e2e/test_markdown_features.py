"""Material's documented syntax works without Material's JavaScript."""

import pytest
from playwright.sync_api import expect

from tests.support.hosting import host_site

PAGE = """\
# Features

[To the fold](#in-fold), [to the tab](#in-tab), and a footnote.[^1]

=== "First"

    One

=== "Second"

    Two
    {#in-tab}

??? note "Fold"

    Three
    {#in-fold}

[^1]: Four
"""


@pytest.fixture
def page(project, browser):
    project.write("docs/en/features.md", PAGE)
    project.build()
    with host_site(project.site) as address, browser.new_page() as page:
        page.goto(address + "features/")
        yield page


def test_tabs_switch_and_mark_the_selection(page):
    second_label = page.locator(".tabbed-labels > label").last
    expect(page.locator("#in-tab")).to_be_hidden()
    expect(second_label).to_have_css("border-bottom-color", "rgba(0, 0, 0, 0)")
    second_label.click()
    expect(page.locator("#in-tab")).to_be_visible()
    expect(second_label).to_have_css("border-bottom-color", "rgb(36, 34, 30)")


def test_a_link_reveals_its_target(page):
    for name in ("fold", "tab"):
        expect(page.locator(f"#in-{name}")).to_be_hidden()
        page.get_by_role("link", name=f"the {name}").click()
        expect(page.locator(f"#in-{name}")).to_be_visible()
    page.reload()
    expect(page.locator("#in-tab")).to_be_visible()
