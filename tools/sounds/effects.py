"""The short, dry sounds: cards, buttons and prompts."""

from random import Random

from tools.sounds.instruments import drum, friction, horns, mallet, pluck, snap, vary, wood_block
from tools.sounds.synth import (
    Layer,
    Signal,
    buzz,
    ease,
    fade_out,
    glide,
    low_pass,
    mix,
    pitch,
    saturate,
    shape,
    sine,
    steady,
    strike,
)

# Cards and buttons


def deal(random: Random, take: int) -> Signal:
    flick = shape(friction(random, 3400, 2000, 0.06), strike(0.006, 0.012))
    landing = vary(random, 0.012, 0.3)
    return mix(
        0.06,
        (0, 0.7, flick),
        (landing, 1, snap(random, 2200, 0.004)),
        (landing, 0.5, snap(random, 520, 0.007, q=2)),
    )


def slide(random: Random, take: int) -> Signal:
    def card() -> Signal:
        return shape(friction(random, 2700, 1100, 0.2), strike(vary(random, 0.05), 0.06))

    return fade_out(mix(0.22, (0, 1, card()), (vary(random, 0.016), 0.8, card())), 0.06)


def flip(random: Random, take: int) -> Signal:
    air = shape(friction(random, 1300, 3200, 0.04), strike(0.012, 0.012))
    second_card = vary(random, 0.028, 0.15)
    cards = mix(
        0.1,
        (0, 0.3, air),
        (0.012, 1, snap(random, 2600, 0.005)),
        (0.012, 0.55, snap(random, 750, 0.01, q=2)),
        (0.013, 0.25, drum(vary(random, 190), 0.012)),
        (second_card, 0.65, snap(random, 1900, 0.007)),
    )
    # Flattening the stray peaks of the noise makes the takes equally loud.
    return low_pass(saturate(cards, drive=2.4), steady(8000))


def two_notes(random: Random, first: str, second: str) -> Signal:
    notes = mix(
        0.24, (0, 0.75, mallet(first, 0.04)), (vary(random, 0.065), 1, mallet(second, 0.055))
    )
    return fade_out(notes, 0.08)


def take_cards(random: Random, take: int) -> Signal:
    return two_notes(random, *[("C5", "G5"), ("E5", "G5"), ("D5", "G5")][take])


def give_cards(random: Random, take: int) -> Signal:
    return two_notes(random, *[("A4", "E4"), ("G4", "E4"), ("B4", "E4")][take])


def stake(random: Random, take: int) -> Signal:
    # Over in 120 ms, so that no more than two overlap and the speaker drops none.
    thump = mix(
        0.12,
        (0, 1, drum(vary(random, pitch("E3"), 0.04), 0.032)),
        (0, 0.7, snap(random, 650, 0.016, q=1.6)),
        (0, 0.45, snap(random, 2000, 0.006)),
    )
    return fade_out(saturate(thump, drive=2), 0.04)


def fast_forward(random: Random, take: int) -> Signal:
    cards: list[Layer] = []
    time = 0.0
    spacing = glide(0.042, 0.014, 0.6)
    while time < 0.82:
        gain = vary(random, 0.55 + 0.45 * ease(time / 0.4), 0.25)
        cards.append((time, gain, snap(random, 1400 + 2000 * time, 0.004, q=1.3)))
        time += vary(random, spacing(time))
    whirr = buzz(glide(pitch("C3"), pitch("C5"), 0.8), steady(700), 0.9)
    return fade_out(mix(0.9, *cards, (0, 0.25, shape(whirr, lambda t: ease(t / 0.5)))), 0.18)


def hover(random: Random, take: int) -> Signal:
    return mix(0.03, (0, 1, mallet("E6", 0.004)), (0, 0.5, snap(random, 2400, 0.002, q=2)))


def press(random: Random, take: int) -> Signal:
    button = mix(
        0.11,
        (0, 0.5, snap(random, 1700, 0.003)),
        (0, 0.8, mallet("G4", 0.014)),
        (vary(random, 0.022), 1, mallet("C5", 0.022)),
    )
    return fade_out(button, 0.03)


# Prompts


def awaited(random: Random, take: int) -> Signal:
    """A knock at the door. It can come every round, so it has no tune to tire of."""
    note = ["A5", "G5", "B5"][take]
    return mix(
        0.21, (0, 0.7, wood_block(random, note)), (vary(random, 0.09), 1, wood_block(random, note))
    )


def join(random: Random, take: int) -> Signal:
    """A bubble pops up, and lands on a chord."""
    top, chord = [("G5", "C5 E5 G5"), ("A5", "C5 F5 A5")][take]
    bubble = shape(sine(glide(pitch("C4"), pitch(top), 0.08), 0.12), strike(0.03, 0.05))
    strum = [(0.09 + 0.018 * i, 0.6, pluck(note, 0.07)) for i, note in enumerate(chord.split())]
    return fade_out(mix(0.38, (0, 1.6, fade_out(bubble, 0.03)), *strum), 0.1)


def call_out(random: Random, take: int) -> Signal:
    """A ribbon swishes in, to a bugle call."""
    low, high = [("G4 C5", "C5 G5"), ("G4 D5", "D5 G5")][take]
    swish = shape(friction(random, 900, 4200, 0.16), lambda t: ease(t / 0.1))
    call = mix(
        0.42,
        (0, 0.4, fade_out(swish, 0.06)),
        (0.07, 0.7, horns(random, low, 0.03, 1100)),
        (0.15, 1, horns(random, high, 0.13, 1300)),
        (0.15, 0.25, mallet("G6", 0.05)),
    )
    return fade_out(saturate(call, drive=1.3), 0.06)


# Tension


def heartbeat(random: Random, take: int) -> Signal:
    def beat(note: str, decay: float) -> Signal:
        thud = mix(0.22, (0, 1, drum(pitch(note), decay)), (0, 0.5, snap(random, 380, 0.02, q=2)))
        return low_pass(saturate(thud, drive=2.4), steady(800))

    lub_dub = mix(
        0.34, (0, 1, beat("C3", 0.036)), (vary(random, 0.17, 0.04), 0.8, beat("E3", 0.026))
    )
    return fade_out(lub_dub, 0.04)


def suspense(random: Random, take: int) -> Signal:
    length = 0.45
    swell = glide(0.25, 1, 0.4)
    roll = [
        (time, vary(random, swell(time)), snap(random, 1500 + 2200 * time, 0.014, q=0.6))
        for time in (stroke * 0.032 for stroke in range(13))
    ]
    riser = buzz(glide(pitch("E3"), pitch("E4"), 0.4), glide(350, 1100, 0.4), length)
    return fade_out(mix(length, *roll, (0, 0.5, shape(riser, swell))), 0.04)
