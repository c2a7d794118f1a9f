"""Writes `assets/sounds/`. Run it with `python -m tools.make_sounds`.

All the music is on the white keys: C major for good news, A minor for danger and loss.
"""

import struct
import wave
from collections.abc import Callable
from math import exp, sin, tau
from pathlib import Path
from random import Random

from tools.synth import (
    Layer,
    Signal,
    band_pass,
    buzz,
    ease,
    fade_out,
    glide,
    low_pass,
    mix,
    noise,
    normalise,
    pitch,
    remove_rumble,
    reverberate,
    saturate,
    shape,
    sine,
    steady,
    strike,
)
from war.asset_files import asset_path
from war.motion.cues import Cue
from war.system.sound import LIMITS, SAMPLE_RATE

FULL_SCALE = 32_767

# Instruments


def vary(random: Random, value: float, spread: float = 0.12) -> float:
    return value * random.uniform(1 - spread, 1 + spread)


def snap(random: Random, centre: float, decay: float, q: float = 0.9) -> Signal:
    """A burst of noise: the edge of a card, or a stick on a drum."""
    burst = shape(noise(random, 8 * decay), strike(0.0006, decay))
    return low_pass(band_pass(burst, steady(vary(random, centre)), q), steady(7500))


def friction(random: Random, start: float, end: float, length: float) -> Signal:
    """Card over felt. The uneven grain is what tells paper from steam."""
    grain = normalise(low_pass(noise(random, length), steady(260)))
    rough = [x * (1 + 0.9 * g) for x, g in zip(noise(random, length), grain, strict=True)]
    sweep = glide(vary(random, start), vary(random, end), length)
    return low_pass(band_pass(rough, sweep, q=0.9), steady(6000))


def drum(frequency: float, decay: float) -> Signal:
    """Its overtones carry it on speakers too small for its fundamental."""

    def mode(ratio: float, gain: float) -> Layer:
        tone = sine(lambda t: frequency * ratio * (1 + 0.6 * exp(-t / 0.012)), 7 * decay)
        return 0, gain, shape(tone, strike(0.002, decay / ratio**0.5))

    return mix(7 * decay, mode(1, 1), mode(2, 0.6), mode(3.01, 0.45), mode(4.2, 0.25))


def mallet(note: str, decay: float) -> Signal:
    """Between a marimba and a music box."""

    def partial(ratio: float, gain: float) -> Layer:
        tone = sine(steady(pitch(note) * ratio), 7 * decay)
        return 0, gain, shape(tone, strike(0.003, decay / ratio))

    return mix(7 * decay, partial(1, 1), partial(2, 0.18), partial(4, 0.12))


def horn(random: Random, note: str, hold: float, brightness: float, sag: float = 0) -> Signal:
    """Three players, a little out of tune. The pitch falls by the fraction `sag` as they tire."""
    release = 0.05 + 0.3 * hold
    length = hold + release

    def loudness(t: float) -> float:
        return ease(t / 0.014) * (0.6 + 0.4 * exp(-t / 0.12)) * ease((length - t) / release)

    def player(tuning: float, gain: float) -> Layer:
        centre = pitch(note) * tuning
        vibrato_rate = vary(random, 5.5)

        def frequency(t: float) -> float:
            scoop = 0.02 * exp(-t / 0.02)
            vibrato = 0.004 * ease(t / 0.5) * sin(tau * vibrato_rate * t)
            return centre * (1 - scoop + vibrato - sag * (t / length) ** 3)

        tone = buzz(frequency, lambda t: brightness * (0.25 + 0.75 * loudness(t)), length)
        return random.uniform(0, 0.006), gain, shape(tone, loudness)

    return mix(length + 0.01, player(1, 1), player(0.996, 0.4), player(1.0045, 0.4))


def horns(random: Random, notes: str, hold: float, brightness: float, sag: float = 0) -> Signal:
    chord = [horn(random, note, hold, brightness, sag) for note in notes.split()]
    return mix(len(chord[0]) / SAMPLE_RATE, *((0, 1, note) for note in chord))


def cymbal(random: Random, decay: float) -> Signal:
    wash = band_pass(noise(random, 6 * decay), glide(6000, 3500, 3 * decay), q=0.8)
    return shape(low_pass(wash, steady(9000)), strike(0.002, decay))


def chimes(notes: str, start: float, step: float, gain: float, decay: float) -> list[Layer]:
    return [(start + i * step, gain, mallet(n, decay)) for i, n in enumerate(notes.split())]


def on_stage(length: float, *layers: Layer, drive: float = 1.3) -> Signal:
    """Puts every sting in the same room."""
    dry = saturate(mix(length, *layers), drive)
    return fade_out(reverberate(dry, wet=0.22, decay=1.1), 0.3 * length)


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


# Results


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


# Each cue's recipe and its number of takes: the more it is heard, the more it needs.
RECIPES: dict[Cue, tuple[Callable[[Random, int], Signal], int]] = {
    Cue.DEAL: (deal, 5),
    Cue.SLIDE: (slide, 4),
    Cue.FLIP: (flip, 5),
    Cue.TAKE: (take_cards, 3),
    Cue.GIVE: (give_cards, 3),
    Cue.TIE: (tie, 2),
    Cue.DOUBLE_TIE: (double_tie, 1),
    Cue.TRIPLE_TIE: (triple_tie, 1),
    Cue.STAKE: (stake, 3),
    Cue.SUSPENSE: (suspense, 1),
    Cue.WAR_WON: (war_won, 2),
    Cue.WAR_LOST: (war_lost, 2),
    Cue.HEARTBEAT: (heartbeat, 2),
    Cue.FAST_FORWARD: (fast_forward, 1),
    Cue.VICTORY: (victory, 1),
    Cue.DEFEAT: (defeat, 1),
    Cue.DRAW: (draw, 1),
    Cue.HOVER: (hover, 3),
    Cue.PRESS: (press, 2),
}


def master(signal: Signal, peak: float) -> Signal:
    """Starts and ends at zero, so it cannot click, and peaks where the speaker expects."""
    faded_in = shape(remove_rumble(signal), lambda t: ease(t / 0.001))
    return normalise(fade_out(faded_in, 0.008), peak)


def write_wav(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(struct.pack(f"{len(signal)}h", *(round(x * FULL_SCALE) for x in signal)))


def main() -> None:
    folder = asset_path("sounds")
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.glob("*.wav"):
        stale.unlink()
    for cue, (recipe, takes) in RECIPES.items():
        for take in range(takes):
            name = f"{cue.value}-{take + 1}.wav"
            # Seeded by name, so that changing one recipe leaves the other files as they are.
            write_wav(folder / name, master(recipe(Random(name), take), LIMITS[cue].peak))


if __name__ == "__main__":
    main()
