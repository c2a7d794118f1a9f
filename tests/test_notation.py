import pytest

from war.engine.notation import NotationError, format_position, parse_deal_number, parse_position


@pytest.mark.parametrize(
    "typed",
    [
        "AS 10H 4D / KD 10S 7C",
        "as th 4d/kd Ts 7c",
        "A♠ 10♥ 4♦ / K♦ 10♠ 7♣",
        "A♠\ufe0f 10♥\ufe0f 4♦\ufe0f / K♦\ufe0f T♠\ufe0e 7♣\ufe0f",
        "A♤ 10♡ 4♢ / K♢ 10♤ 7♧",
        "AS,10H,4D, / KD, 10S, 7C,",
        "AS\t10H\r\n4D\n/\nKD\u00a010S\u202f7C\n",
        "\ufeff AS; 10H; 4D \uff0f \uff2b\uff24 10S 7C",
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert format_position(parse_position(typed)) == "AS 10H 4D / KD 10S 7C"


def test_a_card_without_a_suit_takes_the_first_that_no_other_card_has():
    assert format_position(parse_position("A a 10 / AC A t")) == "AD AH 10C / AC AS 10D"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("AS 1H / KD", "unknown card '1H'"),
        ("AS ZZ / KD", "unknown card 'ZZ'"),
        ("AS / s", "unknown card 's'"),
        ("AS 4D / a♠", "AS appears twice"),
        ("9 9 9 / 9 9", "a fifth 9"),
        ("KC KD K / KH KS", "a fifth K"),
        ("AS KD", "missing '/'"),
        ("", "missing '/'"),
        ("AS / KD / 2C", "more than one '/'"),
        (" , / KD", "player's side is empty"),
        ("AS /", "opponent's side is empty"),
        ("AS " * 1000 + "/ KD", "too long"),
    ],
)
def test_bad_cards_name_the_cause(typed, cause):
    with pytest.raises(NotationError, match=cause):
        parse_position(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("1234567", "#1234567", " # 1 234 567\n", "1,234,567", "1.234.567", "1'234'567"),
        *("1\u202f234\u00a0567", "12,34,567", "01234567", "Deal #1,234,567"),
    ],
)
def test_deal_numbers_are_read_as_people_type_them(typed):
    assert parse_deal_number(typed) == 1_234_567


@pytest.mark.parametrize(
    "typed", ["", "0", "-5", "1.5", "1,23", "12x", "1e3", "1000000000", "9" * 999]
)
def test_a_bad_deal_number_states_the_range(typed):
    with pytest.raises(NotationError, match="from 1 to 999,999,999"):
        parse_deal_number(typed)
