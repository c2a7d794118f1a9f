"""The timelines around the rounds: the deal, a table at rest, and the fast-forward."""

from dataclasses import replace

from war.engine.cards import Position, cards_in
from war.engine.game import Game
from war.motion.channel import Channel
from war.motion.choreography import recap_of, round_timeline
from war.motion.cues import Cue
from war.motion.easing import ease_in_out, ease_out
from war.motion.frame import Banner, Caption, Counts, Place, Slot, Standing, counts_of
from war.motion.timeline import Timeline, Track
from war.motion.timing import BANNER_SLAM, FAST_FORWARD, FAST_FORWARD_HOLD, Timing
from war.text import words
from war.text.side import Side

_READY = Caption("The higher card takes both", "Press Space, or click your pile")
_FAST_FORWARD_STEPS = 42
_STEPS_PER_PAIR = 6


def _still(standing: Standing, caption: Caption) -> Timeline:
    return Timeline(
        duration=0,
        rests_at=0,
        round_number=Channel.of(standing.rounds),
        standing=Channel.of(standing),
        score=Channel.of(standing.counts),
        piles=Channel.of(standing.counts),
        caption=Channel.of(caption),
    )


def deal_timeline(start: Position, timing: Timing) -> Timeline:
    # Bottom cards first, as each lands on the one before.
    order = sorted(
        (depth, side, card)
        for side in Side
        for depth, card in enumerate(cards_in(start[side])[::-1])
    )
    tracks = []
    score: Channel[Counts] = Channel.of((0, 0))
    for index, (_, side, card) in enumerate(order):
        leaves = index * timing.deal_gap
        lands = leaves + timing.deal_flight
        path = Channel.of(Slot(Place.DECK, side))
        path = path.to(Slot(Place.PILE, side), leaves, timing.deal_flight, ease_out)
        tracks.append(Track(card, leaves, lands, path, Channel.of(side)))
        player, opponent = score.last
        score = score.to(
            (player + 1, opponent) if side is Side.PLAYER else (player, opponent + 1), lands
        )
    duration = tracks[-1].lands
    return replace(
        _still(Standing(0, counts_of(start)), Caption()),
        duration=duration,
        rests_at=duration,
        score=score,
        piles=Channel.of((0, 0)),
        caption=Channel.of(Caption()).to(_READY, duration),
        tracks=tuple(tracks),
        cues=tuple((track.leaves, Cue.DEAL) for track in tracks[::2]),
    )


def resting_timeline(game: Game, rounds: int) -> Timeline:
    """The table as that many rounds left it."""
    still = _still(Standing(rounds, counts_of(game.position(rounds))), _READY)
    if rounds == 0:
        return still
    played = game.rounds[rounds - 1]
    before = _still(Standing(rounds - 1, counts_of(played.before)), Caption()).sample(0)
    told = round_timeline(game.events(rounds), before, Timing(), last=False)
    return replace(still, caption=Channel.of(told.caption.last), recap=Channel.of(told.recap.last))


def fast_forward_timeline(game: Game, from_round: int) -> Timeline:
    """The rest of a finished game, as a race through some of its rounds."""
    skipped = len(game.rounds) - from_round
    caption = Caption(f"{words.counted(skipped, 'round')} skipped")
    still = _still(Standing(from_round, counts_of(game.position(from_round))), caption)
    standing, counts, number, recap = still.standing, still.score, still.round_number, still.recap
    for step in range(_FAST_FORWARD_STEPS + 1):
        share = step / _FAST_FORWARD_STEPS
        at, rounds = share * FAST_FORWARD, from_round + max(1, round(skipped * ease_in_out(share)))
        played = game.rounds[rounds - 1]
        standing = standing.to(Standing(rounds, counts_of(played.after)), at)
        counts = counts.to(counts_of(played.after), at)
        number = number.to(rounds, at)
        if step % _STEPS_PER_PAIR == 0:
            recap = recap.to(recap_of(game.events(rounds)), at)
    duration = FAST_FORWARD + FAST_FORWARD_HOLD
    return replace(
        still,
        duration=duration,
        rests_at=duration,
        round_number=number,
        standing=standing,
        score=counts,
        piles=counts,
        # How many rounds are left would be news until the cards have shown it.
        caption=Channel.of(Caption("Playing to the end")).to(caption, FAST_FORWARD),
        banner=still.banner.to(Banner("FAST FORWARD >>"), 0, BANNER_SLAM),
        recap=recap,
        recap_pinned=True,
        racing=still.racing.to(1, 0, FAST_FORWARD),
        cues=((0.0, Cue.FAST_FORWARD),),
        momentous=True,
    )
