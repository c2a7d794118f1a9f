from tools.odds import rival_odds
from war.game.house_rules import HOUSE_RULES
from war.game.rivals import RIVAL_BY_FACE, RIVALS
from war.game.tables import FACES


def test_every_court_figure_is_a_rival_with_rules_of_their_own():
    assert sorted(RIVAL_BY_FACE) == sorted(FACES)
    assert len({rival.rules for rival in RIVALS}) == len(RIVALS)


def test_allies_are_earlier_rivals_and_take_the_last_seats():
    for rung, rival in enumerate(RIVALS):
        assert set(rival.allies) <= set(list(RIVAL_BY_FACE)[:rung])
        assert [player.face for player in rival.table.players] == ["", rival.face, *rival.allies]
        assert rival.table.people == (0,)


def test_the_ladder_is_a_tour_of_the_house_rules():
    for name, rule in HOUSE_RULES.items():
        met = {getattr(rival.rules, name) for rival in RIVALS}
        assert met <= set(rule.allowed)
        assert len(met) > 1 if name == "limit" else met == set(rule.choices)


def test_the_ladder_starts_short_never_drags_and_takes_about_an_hour():
    ladder = [rival_odds(rival, deals=100) for rival in RIVALS]
    assert ladder[0].minutes < 1
    assert all(odds.loops <= 0.01 and odds.minutes < 5 for odds in ladder)
    assert 45 < sum(odds.minutes_to_beat for odds in ladder) < 75
