import pytest

pytest.importorskip("babel")

from babel.messages import Catalog

from tools.catalogues import compiled, faults

CARDS = ("{count} card", "{count} cards")


def catalogue_of(greeting="Hallo {name}", cards=("{count} Karte", "{count} Karten")):
    catalogue = Catalog("de", fuzzy=False)
    catalogue.add("Hello {name}", greeting)
    catalogue.add(CARDS, cards)
    return catalogue


def faults_in(catalogue, compiled_from=None):
    template = Catalog()
    template.add("Hello {name}")
    template.add(CARDS)
    return list(faults(catalogue, template, compiled(compiled_from or catalogue)))


def test_a_whole_and_fresh_catalogue_has_no_fault():
    assert faults_in(catalogue_of()) == []


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"greeting": ""}, "lacks"),
        ({"cards": ("{count} Karte", "")}, "lacks"),
        ({"greeting": "Hallo"}, "wrong placeholders"),
        ({"greeting": "Hallo {Name}"}, "wrong placeholders"),
        ({"greeting": "Hallo {name"}, "wrong placeholders"),
        ({"cards": ("{count} Karte", "Karten")}, "wrong placeholders"),
    ],
)
def test_a_missing_message_or_placeholder_is_a_fault(changes, fault):
    (found,) = faults_in(catalogue_of(**changes))
    assert fault in found


def test_a_compiled_catalogue_that_says_something_else_is_stale():
    (found,) = faults_in(catalogue_of(), compiled_from=catalogue_of(greeting="Tag {name}"))
    assert "stale" in found
