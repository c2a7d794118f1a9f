import pytest

from tools.tour import WHOLE_DECK
from war.engine.dealing import deal
from war.engine.game import Game
from war.engine.notation import parse_position
from war.engine.rules import STANDARD, Rules, Short
from war.motion.choreography import recap_of, round_timeline
from war.motion.cues import Cue
from war.motion.frame import Place, counts_of
from war.motion.interludes import deal_timeline, fast_forward_timeline, resting_timeline
from war.motion.playhead import Playhead
from war.motion.timing import Timing, timing_for

TIMINGS = [
    timing_for(1, False),
    timing_for(1, False, tapped_after=0.25),
    timing_for(2, False),
    timing_for(8, False),
    timing_for(1, True),
]
ROUNDS = {
    "ordinary": (deal(1), STANDARD, 1),
    "war": (deal(34), STANDARD, 1),
    "triple war": (deal(1665), STANDARD, 1),
    "six wars": (deal(17944), STANDARD, 97),
    "whole deck": (WHOLE_DECK, STANDARD, 1),
    "short": (parse_position("9D 2C AH / 9S 5C 6C 7C KH"), STANDARD, 1),
    "forfeit": (parse_position("9D 2C AH / 9S 5C 6C 7C KH"), Rules(short=Short.FORFEIT), 1),
    "no card left": (parse_position("9D / 9S 2C"), STANDARD, 1),
}


def staged(name, timing=TIMINGS[0]):
    start, rules, number = ROUNDS[name]
    game = Game(start, rules)
    game.finish()
    played = game.rounds[number - 1]
    before = resting_timeline(game, number - 1).sample(0)
    return played, round_timeline(game.events(number), before, timing, last=False)


def frames(timeline):
    return [timeline.sample(step / 120) for step in range(round(timeline.rests_at * 120) + 2)]


@pytest.mark.parametrize("timing", TIMINGS)
@pytest.mark.parametrize("name", ROUNDS)
def test_every_frame_accounts_for_every_card(name, timing):
    played, timeline = staged(name, timing)
    for frame in frames(timeline):
        assert min(frame.piles) >= 0
        assert sum(frame.piles) + len({s.card for s in frame.sprites}) == sum(
            counts_of(played.before)
        )
    assert (frame.sprites, frame.piles, frame.score[1]) == ([], *[counts_of(played.after)] * 2)
    assert frame.recap == played.pairs[-1]


@pytest.mark.parametrize("timing", TIMINGS)
@pytest.mark.parametrize("name", ROUNDS)
def test_clips_are_in_order_so_that_sampling_can_bisect(name, timing):
    _, timeline = staged(name, timing)
    channels = [timeline.score, timeline.caption, timeline.banner, timeline.heat, timeline.recap]
    channels += [channel for t in timeline.tracks for channel in (t.slot, t.turn, t.stance)]
    assert all(list(channel.starts) == sorted(channel.starts) for channel in channels)


@pytest.mark.parametrize("timing", TIMINGS)
@pytest.mark.parametrize("name", ["ordinary", "war", "triple war", "short"])
def test_nothing_gives_the_result_away_before_the_cards_do(name, timing):
    played, timeline = staged(name, timing)
    deciding = set(played.pairs[-1])
    for frame in frames(timeline):
        if deciding <= {sprite.card for sprite in frame.sprites if sprite.turn > 0.99}:
            break
        assert "take" not in frame.caption.text.replace("higher card takes", "")
        assert all(
            shown <= held
            for shown, held in zip(frame.score[1], counts_of(played.before), strict=True)
        )
        assert frame.standing.counts == counts_of(played.before)
        assert frame.recap != played.pairs[-1]
        assert not any(sprite.stance.glow or sprite.stance.dim for sprite in frame.sprites)
    else:
        pytest.fail("the deciding pair never showed")


def test_a_first_war_looks_the_same_whether_or_not_more_follow():
    _, single = staged("war")
    _, triple = staged("triple war")
    places = [
        [sprite.target for sprite in timeline.sample(1.6).sprites] for timeline in (single, triple)
    ]
    assert places[0] == places[1]
    assert len(places[0]) == 10


def test_a_triple_war_escalates_keeps_its_stakes_and_then_shows_them():
    _, timeline = staged("triple war")
    assert [banner.text for banner in timeline.banner.values if banner] == [
        "WAR!",
        "DOUBLE WAR!",
        "TRIPLE WAR!",
    ]
    assert [burst.force for burst in timeline.bursts if burst.side is None] == [1, 2, 3]
    spoils = next(frame for frame in frames(timeline) if frame.caption.detail.startswith("You"))
    assert spoils.caption == (
        "Nine beats Four: CPU takes 26 cards",
        "You lost two Aces and two Kings",
    )
    assert [sprite.turn for sprite in spoils.sprites] == [1] * 26
    assert sum(sprite.target.place is Place.STAKES for sprite in spoils.sprites) == 24


def test_reduced_motion_has_no_shakes_sparks_or_lunges():
    _, timeline = staged("triple war", timing_for(1, reduced_motion=True))
    assert timeline.bursts == ()
    assert max(stance.push for track in timeline.tracks for stance in track.stance.values) == 0


def test_an_ordinary_round_takes_about_a_second():
    assert staged("ordinary")[1].duration == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize("step", [1 / 60, 0.25, 60])
def test_each_cue_fires_once_whatever_the_step(step):
    _, timeline = staged("war")
    playhead, heard = Playhead(timeline), []
    while playhead.moving:
        heard += playhead.advance(step, speed=1)
    assert sorted(cue.value for cue in heard) == sorted(cue.value for _, cue in timeline.cues)
    assert heard.count(Cue.STAKE) == 3


def test_the_deal_accounts_for_every_card():
    for frame in frames(deal_timeline(deal(1), Timing())):
        assert sum(frame.deck) + len(frame.sprites) + sum(frame.piles) == 52
        assert frame.score[1] == frame.piles
    assert frame.piles == (26, 26)


def test_the_fast_forward_takes_under_a_second_and_ends_on_the_last_pair():
    game = Game(deal(35628), STANDARD)
    game.finish()
    timeline = fast_forward_timeline(game, from_round=10)
    last = frames(timeline)[-1]
    assert timeline.duration <= 1
    assert (last.standing, last.recap) == ((1531, (0, 52)), recap_of(game.events(1531)))
