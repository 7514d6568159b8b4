"""The examples in the docs and in docstrings run, and the docs' links lead somewhere."""

import doctest
import re
from importlib import import_module

import pytest

from rodents_tui.formats import load
from rodents_tui.ui.keys import COMMANDS
from tests.third_party import NO_GYMNASIUM, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def with_examples(paths):
    return [path for path in paths if ">>> " in path.read_text(encoding="utf-8")]


@pytest.mark.parametrize("page", with_examples(PAGES), ids=lambda path: path.name)
def test_a_page_s_examples_run(page):
    if page.stem == "bots":
        pytest.importorskip("gymnasium", reason=NO_GYMNASIUM)
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert failed == 0 < tried


@pytest.mark.parametrize(
    "name",
    [
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for path in with_examples(sorted((ROOT / "rodents_tui").rglob("*.py")))
    ],
)
def test_a_module_s_examples_run(name):
    failed, tried = doctest.testmod(import_module(name))
    assert failed == 0 < tried


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors_of(page):
    """Return the anchors that GitHub gives a page's headings."""
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_to_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links
        if anchor not in anchors_of(page.parent / (file or page.name))
    ]
    assert broken == []


def test_every_command_that_can_be_remapped_is_named():
    text = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    assert [name for name in COMMANDS if f"`{name}`" not in text] == []


def test_the_readme_counts_the_campaign_s_rooms():
    text = (ROOT / "README.md").read_text(encoding="utf-8")
    assert f"of {len(load('campaign').levels)} rooms" in text
