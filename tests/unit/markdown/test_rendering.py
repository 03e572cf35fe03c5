"""What `render_page` records, and the options of a snippet's fence."""

import pytest

from bayes_site.markdown.document import parse_html


def render(renderer, text):
    record, errors = renderer.render(text)
    assert errors == ""
    return record


def test_the_record_lists_exercises_features_links_and_sections(renderer):
    record = render(renderer, "# Top {#a}\n\n[Text](x.html)\n\n@answer{coin.chance:.2f}\n")
    assert record.exercise_keys == ["coin.chance"]
    assert record.features == {"answer", "form"}
    assert record.anchors == {"a"}
    assert [link.url for link in record.links] == ["#a", "x.html"]
    assert record.sections == [("a", "Top", "Text")]


def test_markup_in_code_is_not_a_feature(renderer):
    assert render(renderer, '`class="calculator"`').features == set()


def test_a_dataclass_with_slots_has_values(renderer):
    assert render(renderer, "@{slotted.point.x}").html == "<p>7</p>"


def test_a_task_may_return_the_word_null(renderer):
    fence = '```python exec="on" snippet="decide" show="task" excerpt="decide"\n```'
    assert "reject the null" in render(renderer, fence).html


@pytest.mark.parametrize(("show", "tag"), [("interface", "details"), ("interface link", "p")])
def test_link_gives_the_small_link(renderer, show, tag):
    record = render(renderer, f'```python exec="on" snippet="doubling" show="{show}"\n```')
    offers = [item.tag for item in parse_html(record.html).walk() if "script" in item.classes]
    assert offers == [tag]


@pytest.mark.parametrize(
    ("option", "key"), [("", "die:sides"), ('storage_key="old..name"', "die:old..name")]
)
def test_storage_key_names_a_readers_edits(renderer, option, key):
    fence = f'```python exec="on" snippet="die" excerpt="sides" {option}\n```'
    record, _ = renderer.render(fence, runtime_files={"runtime": b"x"})
    assert f'data-key="{key}"' in record.html


@pytest.mark.parametrize(
    "text",
    [
        "<p class='a'>x &amp; y &nbsp z<br><!-- <b> --></p></i>",
        '<svg viewBox="0 0 1 1"><path d="M0 0"/></svg><pre><b>&lt;</b></pre><b>open',
    ],
)
def test_a_document_serializes_to_its_source(text):
    assert str(parse_html(text)) == text
