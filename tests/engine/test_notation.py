import pytest

from war.engine.notation import NotationError, format_piles, parse_deal_number, parse_piles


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
        "['AS', '10H', '4D'] / ['KD', '10S', '7C']",
        "[['AS', '10H', '4D'], ['KD', '10S', '7C']]",
        '[\n  ["AS",\n "10H", "4D"],\n  ["KD", "10S", "7C"]\n]',
        "(AS, 10H, 4D)\n{KD, 10S, 7C}",
        "[“AS”, “10H”, “4D”] [‘KD’, ‘10S’, ‘7C’]",
        "AS 10H 4D\nKD 10S 7C",
        "\r\nAS, 10H, 4D\r\n\r\nKD, 10S, 7C\r\n",
        "AS\n10H\n4D\n\nKD\n10S\n7C\n",
        "A of S, ten of ♥, 4 diamond / king ♦, T spades, seven OF c",
        "aceS 10hearts four♦ / K D 10 S 7 C",
        "14S 10H 4D / 13D 10S 7C",
        "Ace of Spades, 10 of Hearts, four of diamonds / KING OF DIAMONDS, Ten of spades, 7 clubs",
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert format_piles(parse_piles(typed)) == "AS 10H 4D / KD 10S 7C"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("14 2 / 11 12 13", "AC 2C / JC QC KC"),
        ("[[14, 2], [11, 12]]", "AC 2C / JC QC"),
        ("A / K / Q / J", "AC / KC / QC / JC"),
        ("A 2\nK\nQ", "AC 2C / KC / QC"),
        ("2 six / 3 seven", "2C 6C / 3C 7C"),
        ("joker / XB", "XR / XB"),
        ("x / X", "XB / XR"),
        # A first card that might be a count is a card, unless every pile says otherwise.
        ("2 QH 3S / 3 8D AC", "2C QH 3S / 3C 8D AC"),
        ("2 Q 3 / 2 8 A", "2C QC 3C / 2D 8C AC"),
        ("2C QH 3S / 2D 8D AC", "2C QH 3S / 2D 8D AC"),
    ],
)
def test_numbers_jokers_and_more_piles(typed, read):
    assert format_piles(parse_piles(typed)) == read


def test_a_card_without_a_suit_takes_the_first_that_no_other_card_has():
    assert format_piles(parse_piles("A a 10 / AC A t")) == "AD AH 10C / AC AS 10D"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("AS 1H / KD", "'1H' is ambiguous"),
        ("1 2 / 11 12", "'1' is ambiguous"),
        ("1 of hearts / 2", "'1 of hearts' is ambiguous"),
        ("Q of / 2", "unknown card 'of'"),
        ("QH hearts / 2", "unknown card 'hearts'"),
        ("15 / 2", "unknown card '15'"),
        ("2 QH 3S / 2 8D AC", "ambiguous: each pile starts with"),
        ("1 QH\n3 8D AC 2C\n2 5H 6H", "ambiguous: each pile starts with"),
        ("2, Queen of Hearts, 3 of Spades / 1, ace of clubs", "ambiguous: each pile starts with"),
        ("X X / joker", "a third Joker"),
        ("XB / xb", "XB appears twice"),
        ("AS ZZ / KD", "unknown card 'ZZ'"),
        ("AS / s", "unknown card 's'"),
        ("AS 4D / a♠", "AS appears twice"),
        ("9 9 9 / 9 9", "a fifth 9"),
        ("KC KD K / KH KS", "a fifth K"),
        ("AS KD", "missing '/'"),
        ("", "missing '/'"),
        ("A / K / Q / J / 10", "5 piles: a table has 4 seats at most"),
        (" , / KD", "pile 1 is empty"),
        ("AS /", "pile 2 is empty"),
        ("AS " * 1000 + "/ KD", "too long"),
    ],
)
def test_bad_cards_name_the_cause(typed, cause):
    with pytest.raises(NotationError, match=cause):
        parse_piles(typed)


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
