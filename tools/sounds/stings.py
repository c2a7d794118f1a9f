"""The music of the big moments."""

from math import sin, tau
from random import Random

from tools.sounds.instruments import (
    bell,
    chimes,
    cymbal,
    drum,
    drum_roll,
    horn,
    horns,
    on_stage,
    pluck,
    sleigh_bells,
    snap,
    vary,
    whistle,
    wood_block,
)
from tools.sounds.synth import (
    Layer,
    Signal,
    band_pass,
    buzz,
    ease,
    fade_out,
    glide,
    low_pass,
    noise,
    pitch,
    shape,
    steady,
)

# Wars


def slam(random: Random, start: float, gain: float, chord: str, hold: float) -> list[Layer]:
    """A war drum under a horn stab. The longer it is held, the brighter it is."""
    return [
        (start, gain, drum(pitch("A2"), 0.05 + 0.15 * hold)),
        (start, 0.6 * gain, snap(random, 1100, 0.022, q=0.6)),
        (start, 0.28 * gain, cymbal(random, 0.04 + 0.3 * hold)),
        (start + 0.005, 1.3 * gain, horns(random, chord, hold, brightness=1200 + 1400 * hold)),
    ]


def tie(random: Random, take: int) -> Signal:
    return on_stage(0.55, *slam(random, 0, 1, ["A2 A3 E4 A4", "A2 E3 A3 E4"][take], hold=0.2))


def double_tie(random: Random, take: int) -> Signal:
    return on_stage(
        0.72,
        *slam(random, 0, 0.95, "A2 A3 E4 A4", hold=0.07),
        *slam(random, 0.13, 1, "A2 A3 E4 A4 C5", hold=0.32),
        drive=1.7,
    )


def triple_tie(random: Random, take: int) -> Signal:
    return on_stage(
        0.9,
        *slam(random, 0, 0.9, "A2 A3 E4 A4", hold=0.06),
        *slam(random, 0.11, 0.9, "A2 A3 E4 C5", hold=0.06),
        *slam(random, 0.22, 1, "A2 E3 A3 E4 A4 C5 E5", hold=0.46),
        (0.22, 0.5, horns(random, "E5 A5", 0.46, brightness=1500)),
        drive=2.1,
    )


def war_won(random: Random, take: int) -> Signal:
    first, second, chord = [("E4", "G4", "C4 E4 G4 C5"), ("G4", "C5", "C4 G4 C5 E5")][take]
    return on_stage(
        0.75,
        (0, 0.6, horn(random, first, 0.05, 1200)),
        (0.075, 0.65, horn(random, second, 0.05, 1200)),
        (0.15, 1, horns(random, chord, 0.28, 1400)),
        (0.15, 0.4, drum(pitch("C3"), 0.06)),
        *chimes("C6 E6 G6 C7", start=0.15, step=0.06, gain=0.22, decay=0.09),
    )


def war_lost(random: Random, take: int) -> Signal:
    first, second = [("C5", "B4"), ("E5", "C5")][take]
    return on_stage(
        0.75,
        (0, 0.5, horn(random, first, 0.06, 650)),
        (0.1, 0.5, horn(random, second, 0.06, 600)),
        (0.2, 1, horns(random, "A3 C4 E4 A4", 0.28, 550, sag=0.06)),
        (0.2, 0.55, drum(pitch("A2"), 0.07)),
    )


# Turns of fortune


def joker(random: Random, take: int) -> Signal:
    """A slide whistle, a shake of the cap and a cackle. It mocks both sides alike."""
    rise = glide(pitch("G4"), pitch("G6"), 0.22)
    swoop = whistle(random, lambda t: rise(t) * (1 + 0.04 * sin(tau * 17 * t)), 0.26)
    cackle = [
        (0.28 + 0.095 * i, 1 - 0.08 * i, horns(random, notes, 0.025, 1900, sag=0.14))
        for i, notes in enumerate(["F5 G5", "E5 F5", "D5 E5", "B4 C5"])
    ]
    return on_stage(
        1.0,
        (0, 0.4, swoop),
        (0.24, 0.4, sleigh_bells(random, 0.5)),
        *cackle,
        (0.68, 0.7, pluck("C3", 0.06)),
        (0.68, 0.45, wood_block(random, "C6")),
        drive=1.7,
    )


def underdog(random: Random, take: int) -> Signal:
    """A tin whistle pipes up, a giant topples, and the whistle has the last word."""

    def pipe(start: float, note: str, length: float) -> Layer:
        return start, 0.52, whistle(random, steady(pitch(note)), length)

    giant = buzz(glide(pitch("G3"), pitch("G2"), 0.26), glide(1300, 600, 0.26), 0.28)
    return on_stage(
        1.05,
        pipe(0, "C6", 0.05),
        pipe(0.06, "E6", 0.05),
        pipe(0.12, "G6", 0.08),
        (0.19, 0.6, fade_out(shape(giant, lambda t: ease(t / 0.03)), 0.04)),
        (0.45, 1, drum(pitch("C3"), 0.08)),
        (0.45, 0.5, snap(random, 600, 0.03)),
        pipe(0.6, "G5", 0.06),
        pipe(0.68, "C6", 0.16),
        (0.68, 0.55, horns(random, "C4 E4 G4", 0.12, 1000)),
        drive=1.6,
    )


def ace_captured(random: Random, take: int) -> Signal:
    """A sword is drawn and rings, and the whole band answers."""
    blade = band_pass(noise(random, 0.16), glide(2000, 5500, 0.16), q=5)
    return on_stage(
        1.5,
        (0, 0.6, low_pass(shape(blade, lambda t: ease(t / 0.1)), steady(7000))),
        (0, 0.5, drum(pitch("G2"), 0.04)),
        (0.14, 0.4, bell("G6", 0.2)),
        (0.14, 0.7, drum(pitch("F2"), 0.08)),
        (0.14, 1, horns(random, "F3 C4 A4 C5 F5", 0.15, 1600)),
        (0.38, 0.75, drum(pitch("C3"), 0.14)),
        (0.38, 0.3, cymbal(random, 0.24)),
        (0.38, 0.35, bell("C5", 0.4)),
        (0.38, 1.4, horns(random, "C3 G3 E4 G4 C5 E5 G5", 0.56, 1800)),
        *chimes("G5 C6 E6 G6 C7 E7", start=0.46, step=0.055, gain=0.18, decay=0.14),
        drive=1.9,
    )


def ace_lost(random: Random, take: int) -> Signal:
    """Glass breaks, the pieces fall, and a bell tolls."""
    shards = [
        (vary(random, 0.04 * i, 0.15), 0.4 - 0.03 * i, bell(note, 0.03))
        for i, note in enumerate(["E7", "B6", "C7", "A6", "F6", "E6", "B5"])
    ]
    return on_stage(
        1.25,
        (0, 0.7, snap(random, 4200, 0.02)),
        *shards,
        (0.02, 0.5, horns(random, "E4 F4 B4", 0.16, 800)),
        (0.3, 0.8, bell("A4", 0.35)),
        (0.3, 0.5, drum(pitch("A2"), 0.1)),
        (0.3, 0.9, horns(random, "A2 E3 C4 E4", 0.45, 650, sag=0.05)),
    )


def out(random: Random, take: int) -> Signal:
    """A muted trombone walks downstairs, and the door shuts."""

    def wah(start: float, note: str, hold: float, sag: float) -> Layer:
        def mute(t: float) -> float:
            return 450 + 1100 * sin(tau / 2 * min(1, t / (1.5 * hold)))

        return start, 1, band_pass(horn(random, note, hold, 1600, sag), mute, q=2)

    return on_stage(
        1.1,
        wah(0, "C4", 0.1, sag=0.02),
        wah(0.17, "B3", 0.1, sag=0.02),
        wah(0.34, "A3", 0.24, sag=0.2),
        (0.7, 0.9, drum(pitch("A2"), 0.045)),
        (0.7, 0.6, snap(random, 700, 0.014, q=1.6)),
    )


def sudden_death(random: Random, take: int) -> Signal:
    """The bell for one last round, over a chord that cannot rest."""
    rings = [(0.15 * i, 0.7, bell("E5", decay)) for i, decay in enumerate([0.12, 0.12, 0.3])]
    return on_stage(
        1.4,
        *rings,
        (0.3, 0.7, drum(pitch("E2"), 0.12)),
        (0.3, 0.9, horns(random, "E2 E3 B3", 0.2, 900)),
        (0.4, 0.3, drum_roll(random, 0.2)),
        (0.6, 0.7, drum(pitch("F2"), 0.12)),
        (0.6, 1.1, horns(random, "F2 F3 B3 E4", 0.42, 1200)),
        drive=1.6,
    )


# Results


def victory(random: Random, take: int) -> Signal:
    return on_stage(
        2.0,
        (0, 0.6, horns(random, "E4 G4", 0.06, 1300)),
        (0.1, 0.65, horns(random, "G4 C5", 0.06, 1300)),
        (0.2, 0.7, horns(random, "C5 E5", 0.06, 1300)),
        (0.3, 0.95, horns(random, "F3 A4 C5 F5", 0.2, 1400)),
        (0.6, 0.8, horns(random, "G3 B4 D5 G5", 0.07, 1400)),
        (0.75, 0.85, horns(random, "G3 D5 G5 B5", 0.07, 1400)),
        (0.9, 1.3, horns(random, "C3 G3 E4 C5 E5 G5 C6", 0.66, 1600)),
        (0.3, 0.45, drum(pitch("F2"), 0.07)),
        (0.6, 0.35, drum(pitch("G2"), 0.05)),
        (0.75, 0.4, drum(pitch("G2"), 0.05)),
        (0.9, 0.55, drum(pitch("C3"), 0.12)),
        (0.9, 0.2, cymbal(random, 0.25)),
        *chimes("C6 E6 G6 C7 G6 C7", start=0.98, step=0.08, gain=0.16, decay=0.13),
    )


def defeat(random: Random, take: int) -> Signal:
    return on_stage(
        1.9,
        (0, 0.8, horns(random, "A3 C5 E5", 0.2, 750)),
        (0.28, 0.8, horns(random, "D3 F4 D5", 0.2, 700)),
        (0.56, 0.8, horns(random, "E3 G4 B4", 0.2, 650)),
        (0.86, 1, horns(random, "A2 E3 C4 E4 A4", 0.66, 600, sag=0.03)),
        (0, 0.3, drum(pitch("A2"), 0.07)),
        (0.86, 0.55, drum(pitch("A2"), 0.14)),
    )


def draw(random: Random, take: int) -> Signal:
    """Goes round in a circle, and stops on a chord that is neither major nor minor."""
    return on_stage(
        1.8,
        *chimes("G4 C5 D5 G4 C5 D5", start=0, step=0.125, gain=0.5, decay=0.1),
        (0, 0.45, horns(random, "C4 G4", 0.26, 700)),
        (0.375, 0.45, horns(random, "D4 G4", 0.26, 700)),
        (0.75, 1, horns(random, "G3 D4 G4 C5 D5", 0.62, 850)),
        (0.75, 0.35, drum(pitch("G2"), 0.1)),
        *chimes("G5 D6", start=0.75, step=0.125, gain=0.25, decay=0.2),
    )


def medal(random: Random, take: int) -> Signal:
    """A sweep of the harp and the ring of gold. With no horns, it is heard over a fanfare."""
    notes = ["C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6"]
    harp = [(0.035 * i, 0.35 + 0.03 * i, pluck(note, 0.12)) for i, note in enumerate(notes)]
    return on_stage(
        1.3,
        *harp,
        (0.32, 0.6, bell("G6", 0.08)),
        (0.41, 0.8, bell("C7", 0.22)),
        *chimes("C5 G5 E6", start=0.41, step=0, gain=0.3, decay=0.28),
    )


def champion(random: Random, take: int) -> Signal:
    """A coronation: a drum roll, a march that climbs to the top C, and a peal of bells."""

    def chord(start: float, notes: str, hold: float, gain: float) -> list[Layer]:
        bass = notes.split()[0]
        return [
            (start, gain, horns(random, notes, hold, 1600)),
            (start, 0.45 * gain, drum(pitch(bass), 0.05 + 0.1 * hold)),
        ]

    peal = ["C6", "B5", "A5", "G5", "F5", "E5", "D5", "C5"]
    return on_stage(
        4.2,
        (0, 0.55, drum_roll(random, 0.4)),
        *chord(0.4, "C3 E4 G4 C5", 0.24, 1),
        *chord(0.76, "G2 E4 G4", 0.05, 0.75),
        *chord(0.88, "C3 G4 C5 E5", 0.24, 1),
        *chord(1.24, "G2 G4 C5", 0.05, 0.75),
        *chord(1.36, "F2 A4 C5 F5", 0.15, 1),
        *chord(1.6, "D3 A4 F5 A5", 0.15, 1),
        *chord(1.84, "G2 B4 D5 G5", 0.08, 0.9),
        *chord(2.0, "G2 C5 F5 A5", 0.08, 0.95),
        *chord(2.16, "G2 D5 G5 B5", 0.08, 1),
        (1.84, 0.35, drum_roll(random, 0.5)),
        *chord(2.36, "C3 G3 E4 G4 C5 E5 G5 C6", 1.1, 1.4),
        (0.4, 0.15, cymbal(random, 0.15)),
        (2.36, 0.28, cymbal(random, 0.35)),
        *((2.48 + 0.12 * i, 0.24, bell(note, 0.25)) for i, note in enumerate(peal)),
        drive=1.9,
    )
