import struct

import pytest

from war.text import language
from war.text.language import (
    ENGLISH,
    Phrase,
    Plural,
    best_language,
    current_language,
    figure,
    use_language,
)

WINS = Phrase("{name} wins")
CARDS = Plural("{count} card", "{count} cards")

# As a compiled catalogue holds them: \0 parts plural forms, and \4 ends a context.
RUSSIAN = {
    "": "Content-Type: text/plain; charset=UTF-8\n"
    "Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 :"
    " n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;\n",
    "{name} wins": "Побеждает {name}",
    "{count} card\0{count} cards": "{count} карта\0{count} карты\0{count} карт",
    "Draw": "Взять",
    "result\4Draw": "Ничья",
    "thousands separator\4,": "\xa0",
}


def compiled(messages):
    """A GNU .mo file: a header, the length and place of each string, and the strings."""
    strings = [text.encode() for text in [*messages, *messages.values()]]
    count = len(messages)
    head = struct.pack("<7I", 0x950412DE, 0, count, 28, 28 + 8 * count, 0, 0)
    body = b""
    for string in strings:
        head += struct.pack("<2I", len(string), 28 + 16 * count + len(body))
        body += string + b"\0"
    return head + body


@pytest.fixture
def in_russian(tmp_path, monkeypatch):
    folder = tmp_path / "locale" / "ru" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    (folder / "war.mo").write_bytes(compiled(RUSSIAN))
    monkeypatch.setattr(language, "asset_path", lambda name: tmp_path / name)
    use_language("ru")
    yield
    use_language(ENGLISH)


@pytest.mark.parametrize(
    ("preferred", "best"), [(["ja", "uk", "ru"], "uk"), (["ja"], ENGLISH), ([], ENGLISH)]
)
def test_the_best_language_is_the_first_that_the_game_speaks(preferred, best):
    assert best_language(preferred) == best


def test_english_needs_no_catalogue():
    assert WINS(name="Ann") == "Ann wins"
    assert [CARDS(count) for count in (0, 1, 2000)] == ["0 cards", "1 card", "2,000 cards"]


@pytest.mark.parametrize("name", ["{name}", "{", "%s", "{0.real}", "1000"])
def test_a_value_is_never_read_as_a_placeholder(name):
    assert WINS(name=name) == f"{name} wins"


@pytest.mark.parametrize(
    ("number", "written"), [(0, "0"), (999, "999"), (1000, "1,000"), (-1234567, "-1,234,567")]
)
def test_thousands_are_parted(number, written):
    assert figure(number) == written


def test_a_phrase_follows_the_language_at_once(in_russian):
    assert (current_language(), WINS(name="Аня")) == ("ru", "Побеждает Аня")
    use_language(ENGLISH)
    assert (current_language(), WINS(name="Аня")) == (ENGLISH, "Аня wins")


def test_plurals_and_figures_are_the_languages_own(in_russian):
    said = [CARDS(count) for count in (1, 3, 11, 1021)]
    assert said == ["1 карта", "3 карты", "11 карт", "1\xa0021 карта"]


def test_context_tells_like_phrases_apart(in_russian):
    assert (Phrase("Draw")(), Phrase("Draw", "result")()) == ("Взять", "Ничья")


def test_an_untranslated_message_is_in_english(in_russian):
    assert Phrase("Round {number}")(number=3) == "Round 3"
    assert Plural("{count} war", "{count} wars")(21) == "21 wars"
