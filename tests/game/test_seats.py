from itertools import product

import pytest

from war.game.rivals import RIVALS
from war.game.seats import Persona, cast_of, with_newcomer
from war.game.tables import CHALLENGER, CLASSIC, COURT, FACES, Table, seated

TABLES = [
    Table(seated(names)) for seats in (2, 3, 4) for names in product(["", None], repeat=seats)
]


def test_one_person_is_you_and_several_go_by_their_colours_unless_they_have_names():
    assert cast_of(CLASSIC, 1)[0].name == "You"
    assert not cast_of(Table(seated(["Ann", None])), 1)[0].is_you
    cast = cast_of(Table(seated(["", "Ann", ""])), 1)
    assert [player.name for player in cast] == ["Blue", "Ann", "Green"]


def test_the_deal_picks_the_computers_face_and_the_table_stays_blue_against_red():
    casts = [cast_of(CLASSIC, deal) for deal in range(1, 30)]
    assert {(you.colour, other.colour) for you, other in casts} == {("blue", "red")}
    assert {other.face for _, other in casts} == set(COURT)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_deal_keeps_its_opponents_when_you_pick_a_face_that_is_none_of_theirs(seats):
    table = CLASSIC.with_seats(seats)
    for deal, face in product(range(1, 40), COURT):
        before = [other.face for other in cast_of(table, deal)[1:]]
        you, *others = (player.face for player in cast_of(table, deal, Persona(face=face)))
        assert (you, len({you, *others})) == (face, seats)
        assert all(now == then for now, then in zip(others, before, strict=True) if then != face)


def test_you_have_the_same_face_against_every_rival_and_in_any_seat():
    tables = (CLASSIC, Table(seated([None, None, ""])), *(rival.choosing_table for rival in RIVALS))
    assert {cast_of(table, 1)[table.people[0]].face for table in tables} == {CHALLENGER}


@pytest.mark.parametrize(
    ("look", "colours"),
    [
        ("jack-clubs", ["jack-clubs", "red", "blue", "purple"]),
        # It is like both blue and green, which leaves the green seat no colour to take.
        ("queen-clubs", ["blue", "red", "green", "purple"]),
    ],
)
def test_a_look_never_makes_two_green_seats(look, colours):
    assert [
        player.colour for player in cast_of(CLASSIC.with_seats(4), 1, Persona(look=look))
    ] == colours


def test_no_two_seats_get_the_same_face_or_colour():
    for table in (*TABLES, *(rival.choosing_table for rival in RIVALS)):
        for deal, look in enumerate(("", *FACES)):
            cast = cast_of(table, deal, Persona(look=look))
            assert len({player.face for player in cast}) == table.seats
            assert len({player.colour for player in cast}) == table.seats, (table, look)


def test_a_look_is_worn_only_by_a_lone_person_and_never_against_its_owner():
    look = RIVALS[0].face
    assert cast_of(CLASSIC, 1, Persona(look=look))[0].colour == look
    assert cast_of(Table(seated(["", ""])), 1, Persona(look=look))[0].colour == "blue"
    assert [
        player.colour for player in cast_of(RIVALS[0].choosing_table, 1, Persona(look=look))
    ] == ["blue", look]


@pytest.mark.parametrize("table", TABLES, ids=lambda table: f"{table.people} of {table.seats}")
def test_newcomers_fill_any_table_to_four(table):
    taken = []
    while joined := with_newcomer(table, taken):
        table, seat = joined
        taken.append(seat)
    assert sorted(taken) == list(table.people) == [0, 1, 2, 3]


def test_the_keyboards_seat_is_given_away_last():
    table, taken = CLASSIC, []
    for expected in (1, 2, 3, 0):
        table, seat = with_newcomer(table, taken)
        assert seat == expected
        taken.append(seat)


def test_a_person_among_company_has_their_profiles_face_and_crown():
    household = (Persona("Ann", "king-hearts", crowned=True), Persona("Bo", "king-hearts"))
    ann, guest, bo = cast_of(Table(seated(["ann", "Di", "Bo"])), 1, household[1], household)
    assert (ann.face, ann.crowned, guest.crowned) == ("king-hearts", True, False)
    assert bo.face != ann.face
