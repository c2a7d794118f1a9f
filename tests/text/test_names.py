import unicodedata
from random import Random

import pytest

from war.text.names import (
    LONGEST_NAME,
    NAME_CHARACTERS,
    QUOTABLE_CHARACTERS,
    BadName,
    clean_name,
    is_same_name,
    letters_of,
)

LETTERS = sorted(part for part in NAME_CHARACTERS if not unicodedata.combining(part))
SPACES = " \t\n\r\x1f\x85\xa0\u2003\u2028\u202f\u3000"
INVISIBLE = "\0\x07\x1b\x7f\xad\u200b\u200d\u202e\u2066\ufe0f\ufeff\u3164\U000e0041"
STRANGE = "😀🇺🇦♠一あאعΩ€\u0301\u0308\u0327\u20e3\ud800\udfff\ue000\uffff\U0010ffff"


def refusal(text):
    with pytest.raises(BadName) as caught:
        clean_name(text)
    return str(caught.value)


@pytest.mark.parametrize(
    "name",
    [
        *(
            "",
            "Zoë",
            "Begoña",
            "Weiß",
            "WEIẞ",
            "Łucja",
            "Ștefan",
            "Nguyễn",
            "Əli",
            "Ọ̀ṣun",
            "Ɗanjuma",
        ),
        *("Νίκος", "Ἀθηνᾶ", "Ёжик", "Мар’яна", "Ма\u0301ша", "Ҷамшед", "<b>&%s{0}\"'"),
    ],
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
        ("Nguye\u0302\u0303n", "Nguyễn"),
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
        ("5€", "“€”. Use Latin, Greek or Cyrillic letters."),
        ("Li 李", "U+674E (CJK UNIFIED IDEOGRAPH-674E). Use Latin, Greek or Cyrillic letters."),
        ("Sam😀", "U+1F600 (GRINNING FACE). Use Latin, Greek or Cyrillic letters."),
        ("a\ud800", "U+D800. Use Latin, Greek or Cyrillic letters."),
    ],
    ids=ascii,
)
def test_a_refusal_names_the_character(text, cause):
    assert refusal(text) == f"A name cannot have {cause}"


@pytest.mark.parametrize("text", ["\u0301a", "a \u0301", "1\u0301", "a" + "\u0301" * 4], ids=ascii)
def test_an_accent_needs_a_letter_with_room_for_it(text):
    assert refusal(text).startswith("An accent needs a letter")


def test_accents_do_not_count_towards_the_length():
    assert len(clean_name("ẹ\u0301" * LONGEST_NAME)) == 2 * LONGEST_NAME


@pytest.mark.parametrize(
    "pair", ["Ann ANN", "Weiß WEISS", "Νίκος ΝΊΚΟΣ", "İpek ipek", "Işıl IŞIL", "Nguyễn NGUYỄN"]
)
def test_letter_case_makes_no_other_name(pair):
    first, second = pair.split()
    assert is_same_name(first, second)
    assert not is_same_name(first, f"{second}\u0323")


def test_spelling_and_invisible_characters_never_change_a_name():
    random = Random(1)
    for _ in range(300):
        name = " ".join("".join(random.choices(LETTERS, k=LONGEST_NAME)).split())
        typed = "".join(
            (random.choice(SPACES) * 2 if part == " " else part) + random.choice(INVISIBLE)
            for part in unicodedata.normalize("NFD", name)
        )
        assert clean_name(typed) == clean_name(name)


def test_any_text_gives_a_clean_name_or_a_message_that_can_be_shown():
    random = Random(2)
    kept = refused = 0
    for _ in range(1000):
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
            assert len(letters_of(name)) <= LONGEST_NAME
            assert clean_name(name) == name == name.strip()
    assert min(kept, refused) > 200
