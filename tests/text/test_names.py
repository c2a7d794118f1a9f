import unicodedata
from random import Random

import pytest

from war.text.names import LONGEST_NAME, NAME_CHARACTERS, QUOTABLE_CHARACTERS, BadName, clean_name

LETTERS = sorted(NAME_CHARACTERS)
SPACES = " \t\n\r\x1f\x85\xa0\u2003\u2028\u202f\u3000"
INVISIBLE = "\0\x07\x1b\x7f\xad\u200b\u200d\u202e\u2066\ufe0f\ufeff\u3164\U000e0041"
STRANGE = "😀🇺🇦♠一あאعΩ€\u0301\u0308\u0327\u20e3\ud800\udfff\ue000\uffff\U0010ffff"


def refusal(text):
    with pytest.raises(BadName) as caught:
        clean_name(text)
    return str(caught.value)


@pytest.mark.parametrize(
    "name",
    ["", "Zoë", "Begoña", "Weiß", "Łucja", "Ștefan", "Ёжик", "Мар’яна", "Ґалаґан", "<b>&%s{0}\"'"],
    ids=ascii,
)
def test_a_good_name_is_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann \t\n Lee\xa0", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("Андрии\u0306", "Андрий"),
        ("Zoe\u200d\u0308", "Zoë"),
        ("\ufeffA\0n\u202en", "Ann"),
        (" \u200b \u3164", ""),
        ("Марʼяна", "Мар’яна"),
        ("D´Arcy", "D’Arcy"),
        ("Anne\u2011Lise", "Anne-Lise"),
        ("WEIẞ", "WEIß"),
    ],
    ids=ascii,
)
def test_a_name_is_tidied(typed, kept):
    assert clean_name(typed) == kept


def test_length_is_counted_after_tidying():
    assert clean_name(" " * 100 + "e\u0301" * 12 + "\u200b" * 100) == "é" * 12


@pytest.mark.parametrize("text", ["a" * 13, "a" + "\u0301\u0327" * 50_000], ids=len)
def test_a_long_name_is_refused_with_the_limit(text):
    assert refusal(text) == "A name can have up to 12 characters."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ωmega", "“Ω”. Use Latin or Cyrillic letters."),
        ("Li 李", "U+674E (CJK UNIFIED IDEOGRAPH-674E). Use Latin or Cyrillic letters."),
        ("Sam😀", "U+1F600 (GRINNING FACE). Use Latin or Cyrillic letters."),
        ("a\ud800", "U+D800. Use Latin or Cyrillic letters."),
        ("Hạnh", "U+1EA1 (LATIN SMALL LETTER A WITH DOT BELOW). Leave out the accent."),
        ("Ма\u0301ша", "U+0301 (COMBINING ACUTE ACCENT). Leave out the accent."),
    ],
    ids=ascii,
)
def test_a_refusal_names_the_character(text, cause):
    assert refusal(text) == f"A name cannot have {cause}"


def test_spelling_and_invisible_characters_never_change_a_name():
    random = Random(1)
    for _ in range(2000):
        name = " ".join("".join(random.choices(LETTERS, k=LONGEST_NAME)).split())
        typed = "".join(
            (random.choice(SPACES) * 2 if part == " " else part) + random.choice(INVISIBLE)
            for part in unicodedata.normalize("NFD", name)
        )
        assert clean_name(typed) == name


def test_any_text_gives_a_clean_name_or_a_message_that_can_be_shown():
    random = Random(2)
    kept = refused = 0
    for _ in range(5000):
        anything = [chr(random.randrange(top)) for top in (0x600, 0x3000, 0x110000)]
        kinds = random.choices(
            [LETTERS, SPACES, INVISIBLE, STRANGE, anything],
            weights=[20, 3, 3, 1, 1],
            k=random.randrange(24),
        )
        try:
            name = clean_name("".join(map(random.choice, kinds)))
        except BadName as error:
            refused += 1
            assert set(str(error)) <= NAME_CHARACTERS | QUOTABLE_CHARACTERS
        else:
            kept += 1
            assert set(name) <= NAME_CHARACTERS
            assert len(name) <= LONGEST_NAME
            assert clean_name(name) == name == name.strip()
    assert min(kept, refused) > 1000
