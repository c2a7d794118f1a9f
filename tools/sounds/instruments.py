"""The band that plays every sound."""

from math import exp, sin, tau
from random import Random

from tools.sounds.synth import (
    Curve,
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
    reverberate,
    saturate,
    shape,
    sine,
    steady,
    strike,
)
from war.system.sound import SAMPLE_RATE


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


def drum_roll(random: Random, length: float) -> Signal:
    """A snare, growing louder."""
    spacing = 0.034
    swell = glide(0.25, 1, length)
    times = (stroke * spacing for stroke in range(round(length / spacing)))
    strokes = [(time, vary(random, swell(time)), snap(random, 1900, 0.016, 0.6)) for time in times]
    return mix(length + 0.1, *strokes)


def bell(note: str, decay: float) -> Signal:
    """Struck metal. Its partials are out of tune with each other, and the closest two beat."""

    def partial(ratio: float, gain: float) -> Layer:
        tone = sine(steady(pitch(note) * ratio), 7 * decay)
        return 0, gain, shape(tone, strike(0.001, decay / ratio**0.5))

    gains = {1: 1, 1.006: 0.4, 2: 0.5, 2.76: 0.55, 4.07: 0.3, 5.4: 0.18}
    return mix(7 * decay, *(partial(ratio, gain) for ratio, gain in gains.items()))


def sleigh_bells(random: Random, length: float) -> Signal:
    """The bells on a fool's cap."""

    def jingle(time: float) -> Layer:
        tone = sine(steady(random.uniform(3800, 6200)), 0.14)
        return time, vary(random, 1 - 0.7 * time / length, 0.3), shape(tone, strike(0.001, 0.02))

    return mix(length + 0.14, *(jingle(random.uniform(0, length)) for _ in range(28)))


def pluck(note: str, decay: float) -> Signal:
    """A harp string, which dulls as it dies."""
    tone = buzz(steady(pitch(note)), glide(2400, 400, 2 * decay), 7 * decay)
    return shape(tone, strike(0.002, decay))


def whistle(random: Random, frequency: Curve, length: float) -> Signal:
    breath = band_pass(noise(random, length), frequency, q=6)
    tone = mix(length, (0, 1, buzz(frequency, steady(600), length)), (0, 0.2, breath))
    return fade_out(shape(tone, lambda t: ease(t / 0.01)), 0.02)


def wood_block(random: Random, note: str) -> Signal:
    body = shape(sine(steady(pitch(note)), 0.11), strike(0.001, 0.022))
    return mix(0.11, (0, 1, body), (0, 0.5, snap(random, 2.6 * pitch(note), 0.005, q=4)))


def chimes(notes: str, start: float, step: float, gain: float, decay: float) -> list[Layer]:
    return [(start + i * step, gain, mallet(n, decay)) for i, n in enumerate(notes.split())]


def on_stage(length: float, *layers: Layer, drive: float = 1.3) -> Signal:
    """Puts every sting in the same room."""
    dry = saturate(mix(length, *layers), drive)
    return fade_out(reverberate(dry, wet=0.22, decay=1.1), 0.3 * length)
