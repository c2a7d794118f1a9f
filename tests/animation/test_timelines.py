import math

import pytest

from tests.sweeps import sampled
from tools.tour.stops import WHOLE_DECK
from war.animation.choreography import round_timeline
from war.animation.cues import Cue
from war.animation.frame import Place
from war.animation.interludes import at_rest, deal_timeline, fast_forward_timeline
from war.animation.moods import Expression
from war.animation.playhead import Playhead
from war.animation.round_script import ONLOOKER
from war.animation.timing import Timing, timing_for
from war.animation.turns import EVERYONE_AT_ONCE, Turn, Turns
from war.engine.cards import ACE, cards_in
from war.engine.dealing import deal
from war.engine.events import Turned
from war.engine.game import Game
from war.engine.moves import FLIP
from war.engine.notation import parse_piles
from war.engine.rules import STANDARD, Pickup, Rules, Short, War
from war.engine.skills import played_by, steady
from war.game.rivals import RIVALS
from war.game.seats import cast_of
from war.game.tables import CLASSIC

TIMINGS = [
    timing_for(1, False),
    timing_for(1, False, tapped_after=0.25),
    timing_for(2, False),
    timing_for(8, False),
    timing_for(1, True),
]
JOKERS, RUSSIAN, EVERYONE = (
    Rules(jokers=True),
    Rules(deck=36, underdog=True),
    Rules(war=War.EVERYONE),
)
ROUNDS = {
    "ordinary": (deal(1), STANDARD, 2),
    "war": (deal(34), STANDARD, 1),
    "triple war": (deal(1665), STANDARD, 1),
    "six wars": (deal(17944), STANDARD, 97),
    "whole deck": (WHOLE_DECK, STANDARD, 1),
    "short": (parse_piles("9D 2C AH / 9S 5C 6C 7C KH"), STANDARD, 1),
    "forfeit": (parse_piles("9D 2C AH / 9S 5C 6C 7C KH"), Rules(short=Short.FORFEIT), 1),
    "no card left": (parse_piles("9D / 9S 2C"), STANDARD, 1),
    "won cards played at once": (parse_piles("KD / 9S 2C 3C"), STANDARD, 2),
    "ace captured": (deal(49), STANDARD, 1),
    "joker": (deal(75, 2, JOKERS), JOKERS, 1),
    "underdog": (deal(71, 2, RUSSIAN), RUSSIAN, 1),
    "sudden death": (deal(1), Rules(limit=4), 4),
    "four seats": (deal(311, 4), STANDARD, 1),
    "everyone fights": (deal(1048, 3), EVERYONE, 5),
    "seat out": (deal(3, 4), STANDARD, 13),
    "outsider": (parse_piles("9D / 9S / 2C 3C"), STANDARD, 1),
}


def finished(start, rules=STANDARD):
    game = Game(start, rules)
    game.position.play_on(played_by([steady] * game.seats))
    return game


def cast_for(game):
    return cast_of(CLASSIC.with_seats(game.seats), 1)


def timeline_of(game, number, timing=TIMINGS[0], turns=EVERYONE_AT_ONCE, rival=None):
    before = at_rest(game, number - 1, cast_for(game)).frame()
    return round_timeline(game, number, cast_for(game), before, timing, turns, rival)


def staged(name, timing=TIMINGS[0], turns=EVERYONE_AT_ONCE):
    start, rules, number = ROUNDS[name]
    game = finished(start, rules)
    return game, number, timeline_of(game, number, timing, turns)


def frames(timeline, rate=60):
    return [timeline.sample(step / rate) for step in range(round(timeline.rests_at * rate) + 2)]


def face_up(frame):
    return {sprite.card for sprite in frame.sprites if sprite.turn > 0.99}


def check_every_card_is_accounted_for(game, number, timeline, rate=60):
    for frame in frames(timeline, rate):
        assert min(frame.piles) >= 0
        assert sum(frame.piles) + len({s.card for s in frame.sprites}) == sum(game.counts[0])
        assert {s.target.seat for s in frame.sprites} <= set(frame.lanes[0])
    assert frame.score[1].held == frame.standing.counts == game.counts[number]
    assert {sprite.target.place for sprite in frame.sprites} <= {Place.DUEL, Place.HAND}
    assert face_up(frame) == {sprite.card for sprite in frame.sprites}


def check_clips_are_in_order(timeline):
    channels = [value for value in timeline if hasattr(value, "starts")]
    channels += [channel for t in timeline.tracks for channel in (t.slot, t.turn, t.stance)]
    assert all(list(channel.starts) == sorted(channel.starts) for channel in channels)


@pytest.mark.parametrize("timing", sampled(TIMINGS, 2, lambda timing: str(TIMINGS.index(timing))))
@pytest.mark.parametrize("name", ROUNDS)
def test_every_frame_accounts_for_every_card_and_clips_are_in_order(name, timing):
    game, number, timeline = staged(name, timing)
    check_every_card_is_accounted_for(game, number, timeline, rate=20)
    check_clips_are_in_order(timeline)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("short", Short)
@pytest.mark.parametrize("war", War)
def test_every_round_of_a_whole_game_can_be_staged(seats, short, war):
    rules = Rules(deck=32, jokers=True, underdog=True, short=short, war=war, limit=40)
    game = finished(deal(seats, seats, rules), rules)
    for number in range(1, game.rounds + 1):
        timeline = timeline_of(game, number, TIMINGS[number % len(TIMINGS)])
        check_every_card_is_accounted_for(game, number, timeline, rate=8)
        check_clips_are_in_order(timeline)
        assert timeline.tag.last.seat == game.winners[number]


@pytest.mark.parametrize("name", ["ordinary", "war", "joker", "four seats", "everyone fights"])
def test_at_rest_the_tag_and_the_glow_are_on_the_winner_alone(name):
    game, number, _ = staged(name)
    winner, frame = game.winners[number], at_rest(game, number, cast_for(game)).frame()
    assert frame.tag.seat == winner
    assert [sprite.target.seat for sprite in frame.sprites if sprite.stance.glow] == [winner]
    assert all(sprite.stance.dim for sprite in frame.sprites if sprite.target.seat != winner)


@pytest.mark.parametrize("timing", TIMINGS)
def test_a_round_that_is_left_at_rest_lights_its_winner_at_any_speed(timing):
    *_, timeline = staged("ordinary", timing)
    assert sorted(sprite.stance.glow for sprite in frames(timeline)[-1].sprites) == [0, 1]


@pytest.mark.parametrize("timing", sampled(TIMINGS, 1, lambda timing: str(TIMINGS.index(timing))))
@pytest.mark.parametrize(
    "name", ["war", "triple war", "short", "joker", "underdog", "ace captured"]
)
def test_nothing_gives_the_result_away_before_the_cards_do(name, timing):
    game, number, timeline = staged(name, timing)
    *_, deciding = (set(event.cards) for event in game.events(number) if isinstance(event, Turned))
    first, seen = timeline.sample(0), set()
    for frame in frames(timeline, rate=240):
        seen |= face_up(frame)
        assert {ace for aces in frame.aces for ace in aces} <= seen
        if deciding <= seen:
            break
        assert frame.tag is None
        assert " take" not in frame.caption.text() + frame.caption.detail()
        assert (frame.standing, frame.front) == (first.standing, first.front)
        assert frame.expressions == first.expressions
        assert all(map(int.__le__, frame.score[1].held, first.standing.counts))
        assert not any(sprite.stance.glow or sprite.stance.dim for sprite in frame.sprites)
    else:
        pytest.fail("the deciding pair never showed")
    heard = [beat for time, beat in timeline.beats if time < frame.time - 1 / 240]
    verdicts = {Cue.TAKE, Cue.GIVE, Cue.WAR_WON, Cue.WAR_LOST, Cue.JOKER, Cue.UNDERDOG}
    assert not any(beat in verdicts for beat in heard if isinstance(beat, Cue))
    assert not any(" take" in beat.words() for beat in heard if not isinstance(beat, Cue))


def test_a_first_war_looks_the_same_whether_or_not_more_follow():
    single, triple = (
        [sprite.target for sprite in staged(name)[2].sample(1.8).sprites]
        for name in ("war", "triple war")
    )
    assert single == triple
    assert len(single) == 10


def test_a_triple_war_escalates_keeps_its_stakes_and_then_shows_them():
    *_, timeline = staged("triple war")
    assert [banner.words() for banner in timeline.banner.values if banner] == [
        "War!",
        "Double war!",
        "Triple war!",
        "2 Aces captured!",
    ]
    assert [burst.force for burst in timeline.bursts if burst.seat is None] == [1, 2, 3]
    spoils = next(frame for frame in frames(timeline) if len(face_up(frame)) == 26)
    assert spoils.caption.text() == "Nine beats Four"
    assert spoils.caption.detail() == "Copper Jack takes 13 cards"


def test_an_ace_is_marked_once_seen_and_flies_to_its_captor():
    game, _, timeline = staged("ace captured")
    (ace,) = (card for card in cards_in(game.start[1][:5]) if card.rank == ACE)
    holders = [next((s for s in (0, 1) if ace in aces[s]), None) for aces in timeline.aces.values]
    assert list(dict.fromkeys(holders)) == [None, 1, 0]
    (track,) = (track for track in timeline.tracks if track.card == ace)
    assert [slot.place for slot in track.slot.values[-2:]] == [Place.SPOTLIGHT, Place.MARKS]
    assert timeline.expressions.last == (Expression.TRIUMPHANT, Expression.STUNG)
    assert Cue.ACE_CAPTURED in dict(timeline.beats).values()


def test_a_seat_on_its_last_cards_is_afraid():
    game = finished(deal(1))
    assert game.counts[116][1] <= 5
    assert at_rest(game, 116, cast_for(game)).frame().expressions[1] is Expression.AFRAID


def test_a_seat_that_goes_out_is_announced_and_then_its_lane_closes():
    *_, timeline = staged("seat out")
    assert timeline.lanes.values == ((0, 1, 2, 3), (0, 1, 2))
    assert timeline.banner.values[1].words().endswith("is out!")
    assert timeline.banner.starts[0] < timeline.lanes.starts[0]


def test_the_front_line_follows_the_first_lanes_share():
    game = finished(deal(1))
    assert at_rest(game, 60, cast_for(game)).frame().front == 40 / 52


def test_a_deciding_card_waits_face_down_for_its_owner():
    first = Turns((Turn(layer=0, seat=0, time=0),))
    game = Game(deal(34), STANDARD)
    game.position.play(FLIP)
    waiting = timeline_of(game, 1, turns=first)
    rest = waiting.sample(waiting.rests_at)
    assert (waiting.duration, waiting.call.seats, rest.awaited) == (math.inf, (0,), (0,))
    in_play = {s.target.seat: s.turn for s in rest.sprites if s.target.place is Place.DUEL}
    assert in_play == {0: 0, 1: 1}

    *_, turned = staged("war", turns=first.with_turn(Turn(1, 0, waiting.rests_at)))
    assert turned.call is None
    assert [frame.sprites for frame in frames(waiting)[:-3]] == [
        frame.sprites for frame in frames(turned)[: len(frames(waiting)) - 3]
    ]


@pytest.mark.parametrize("name", ["triple war", "joker", "four seats"])
def test_reduced_motion_has_no_shakes_sparks_or_lunges(name):
    *_, timeline = staged(name, timing_for(1, reduced_motion=True))
    assert timeline.bursts == ()
    assert max(stance.push for track in timeline.tracks for stance in track.stance.values) == 0


def test_an_ordinary_round_takes_about_a_second():
    assert staged("ordinary")[2].duration == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize("step", [1 / 60, 0.25, 60])
def test_each_beat_comes_once_whatever_the_step(step):
    *_, timeline = staged("war")
    playhead, heard = Playhead(timeline), []
    while playhead.moving:
        heard += playhead.advance(step, speed=1)
    assert heard == [beat for _, beat in timeline.beats]
    assert heard.count(Cue.STAKE) == 3


@pytest.mark.parametrize(("seats", "piles"), [(2, (26, 26)), (3, (17, 18, 17))])
def test_the_deal_accounts_for_every_card(seats, piles):
    for frame in frames(deal_timeline(Game(deal(1, seats), STANDARD), Timing())):
        assert frame.deck + len(frame.sprites) + sum(frame.piles) == 52
        assert frame.score[1].held == frame.piles
    assert frame.piles == piles


def test_the_fast_forward_takes_under_a_second_and_ends_on_the_last_pair():
    game = finished(deal(35628))
    timeline = fast_forward_timeline(game, from_round=10)
    *_, last_pair = (event.cards for event in game.events(1531) if isinstance(event, Turned))
    last = frames(timeline)[-1]
    assert timeline.duration <= 1
    assert (last.standing, face_up(last)) == ((1531, (0, 52)), set(last_pair))


@pytest.mark.parametrize(("name", "cue"), [("joker", Cue.JOKER), ("underdog", Cue.UNDERDOG)])
def test_an_upset_has_its_own_sound(name, cue):
    *_, timeline = staged(name)
    assert cue in [beat for _, beat in timeline.beats]


def test_an_ace_that_the_person_loses_has_its_own_sound():
    game = finished(parse_piles("9D AC 2C 3C 4C 5C / 9S 2D 3D 4D KD"))
    heard = [beat for _, beat in timeline_of(game, 1).beats]
    assert (Cue.ACE_LOST in heard, Cue.ACE_CAPTURED in heard) == (True, False)


def test_a_war_that_no_card_decides_ends_on_a_picture_that_explains_it():
    game = finished(deal(406615091, 4))
    frame = at_rest(game, 29, cast_for(game)).frame()
    assert "too few cards to fight" in frame.caption.text()
    (ten,) = (sprite for sprite in frame.sprites if sprite.card.rank == 10)
    assert ten.stance == ONLOOKER


TACTICS_TABLES = [
    Rules(hand=hand, deck=32, short=short, pickup=pickup, jokers=True, underdog=True, limit=60)
    for hand in (3, 5)
    for short in Short
    for pickup in (Pickup.WINNER_FIRST, Pickup.SHUFFLED)
]


@pytest.mark.parametrize(
    "rules", sampled(TACTICS_TABLES, 3, lambda rules: str(TACTICS_TABLES.index(rules)))
)
def test_after_every_round_of_tactics_the_hands_lie_in_order(rules):
    game = finished(deal(TACTICS_TABLES.index(rules) + 1, 2, rules), rules)
    for number in range(1, game.rounds + 1):
        timeline = timeline_of(game, number, TIMINGS[number % len(TIMINGS)])
        check_every_card_is_accounted_for(game, number, timeline, rate=8)
        check_clips_are_in_order(timeline)
        last = sorted(timeline.sample(timeline.rests_at).sprites, key=lambda sprite: sprite.target)
        hands = b"".join(pile[: rules.hand] for pile in game.piles_after(number))
        assert number == game.rounds or bytes(sprite.card for sprite in last) == hands


def test_a_lead_that_can_be_beaten_gives_nothing_away_until_it_is():
    game = Game(parse_piles("9C 3D KH 5S / AS 4H 8D 2C"), Rules(hand=3))
    game.position.play(game.position.legal_moves[1])
    timeline = timeline_of(game, 1)
    assert (timeline.call.seats, timeline.tag.last, timeline.standing.last.rounds) == (
        (1,),
        None,
        0,
    )
    assert " ".join(sorted(map(repr, face_up(frames(timeline)[-1])))) == "3D 4H 5S 8D 9C AS KH"


@pytest.mark.parametrize("rival", sampled(RIVALS, 4, lambda rival: rival.face))
def test_a_rival_says_each_line_once_at_most_and_never_before_the_cards(rival):
    rules, said = rival.choosing_table.rules, set()
    for deal_number in (1, 2, 3):
        game, lines = finished(deal(deal_number, 2, rules), rules), []
        for number in range(1, game.rounds + 1):
            timeline = timeline_of(game, number, rival=rival)
            for time, line in timeline.quips:
                frame = timeline.sample(time)
                assert (
                    frame.banner.depth
                    if line is rival.lines.war
                    else frame.standing.rounds == number
                )
                lines.append(line)
        assert len(lines) == len(set(lines))
        said.update(lines)
    assert rival.lines.war in said


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.face)
def test_every_rivals_rule_shows_in_play(rival):
    rules, (name, _) = rival.flipping_table().rules, rival.own_rule(chooses=False)
    games = (finished(deal(number, 2, rules), rules) for number in range(1, 30))
    assert any(
        caption.picture.startswith(name)
        for game in games
        for number in range(1, game.rounds + 1)
        for caption in timeline_of(game, number, rival=rival).caption.values
    )


@pytest.mark.parametrize(
    ("deal_number", "number", "words"), [(25, 7, "7 in a row!"), (19, 17, "Back in front!")]
)
def test_brisk_play_still_has_the_rare_call_outs(deal_number, number, words):
    timeline = timeline_of(finished(deal(deal_number)), number, timing_for(8, False))
    assert (timeline.banner.last.words(), timeline.momentous) == (words, True)


@pytest.mark.parametrize("name", ["ordinary", "war", "triple war", "four seats"])
def test_the_tag_is_what_the_winners_count_gains(name):
    game, number, timeline = staged(name)
    seat, cards = timeline.tag.last
    assert cards == game.counts[number][seat] - game.counts[number - 1][seat]


def test_seats_that_are_out_have_their_placings():
    game = finished(parse_piles("2C / 3C 4C / AC KC QC / 5C 6C 7C"))
    assert [timeline_of(game, n).placings for n in (1, 2)] == [(4, 0, 0, 0), (4, 3, 0, 0)]
