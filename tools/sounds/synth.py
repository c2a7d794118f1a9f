"""A small synthesiser. Times are in seconds, and pitches and cut-offs in hertz."""

from collections.abc import Callable
from itertools import accumulate, pairwise
from math import cos, exp, pi, sin, sqrt, tan, tanh, tau
from random import Random

from war.system.sound import SAMPLE_RATE

Signal = list[float]
Curve = Callable[[float], float]
Layer = tuple[float, float, Signal]
"""When it starts, its gain, and its samples."""


def pitch(note: str) -> float:
    """The frequency of a white key such as "A4"."""
    semitones_from_a4 = "C D EF G A B".index(note[0]) - 9 + 12 * (int(note[1]) - 4)
    return 440 * 2 ** (semitones_from_a4 / 12)


def sample(curve: Curve, length: float) -> Signal:
    return [curve(i / SAMPLE_RATE) for i in range(round(length * SAMPLE_RATE))]


def ease(progress: float) -> float:
    """Rises smoothly from 0 to 1, and stays there."""
    return 1.0 if progress >= 1 else 0.5 - 0.5 * cos(pi * progress)


def steady(value: float) -> Curve:
    return lambda _: value


def glide(start: float, end: float, time: float) -> Curve:
    """Moves by equal ratios, which is how pitch and loudness are heard."""
    return lambda t: start * (end / start) ** min(1.0, t / time)


def strike(attack: float, decay: float) -> Curve:
    return lambda t: ease(t / attack) * exp(-t / decay)


def shape(signal: Signal, envelope: Curve) -> Signal:
    return [x * envelope(i / SAMPLE_RATE) for i, x in enumerate(signal)]


def fade_out(signal: Signal, time: float) -> Signal:
    count = round(time * SAMPLE_RATE)
    tail = [x * ease(1 - i / count) for i, x in enumerate(signal[-count:], start=1)]
    return signal[:-count] + tail


def normalise(signal: Signal, peak: float = 1.0) -> Signal:
    gain = peak / max(map(abs, signal))
    return [x * gain for x in signal]


def mix(length: float, *layers: Layer) -> Signal:
    """Each layer is normalised first, so its gain is its peak."""
    total = [0.0] * round(length * SAMPLE_RATE)
    for start, gain, signal in layers:
        span = range(round(start * SAMPLE_RATE), len(total))
        for i, x in zip(span, normalise(fade_out(signal, 0.004), gain), strict=False):
            total[i] += x
    return total


def phases(frequency: Curve, length: float) -> Signal:
    return list(accumulate(sample(lambda t: tau * frequency(t) / SAMPLE_RATE, length)))


def sine(frequency: Curve, length: float) -> Signal:
    return [sin(phase) for phase in phases(frequency, length)]


def buzz(frequency: Curve, brightness: Curve, length: float) -> Signal:
    """Every harmonic, falling 9 dB per `brightness` hertz: too faint to alias at the top."""
    signal = []
    for i, phase in enumerate(phases(frequency, length)):
        t = i / SAMPLE_RATE
        ratio = exp(-frequency(t) / brightness(t))
        harmonics = sin(phase) / (1 - 2 * ratio * cos(phase) + ratio**2)
        signal.append(harmonics * sqrt(1 - ratio**2))
    return signal


def noise(random: Random, length: float) -> Signal:
    return sample(lambda _: random.uniform(-1, 1), length)


def _state_variable_filter(signal: Signal, cutoff: Curve, q: float) -> list[tuple[float, float]]:
    """Low-pass and band-pass pairs, from a filter that stays stable while it sweeps."""
    outputs = []
    band_state = low_state = 0.0
    for i, x in enumerate(signal):
        gain = tan(pi * cutoff(i / SAMPLE_RATE) / SAMPLE_RATE)
        band = (band_state + gain * (x - low_state)) / (1 + gain * (gain + 1 / q))
        low = low_state + gain * band
        band_state, low_state = 2 * band - band_state, 2 * low - low_state
        outputs.append((low, band))
    return outputs


def low_pass(signal: Signal, cutoff: Curve) -> Signal:
    return [low for low, _ in _state_variable_filter(signal, cutoff, q=0.7)]


def band_pass(signal: Signal, centre: Curve, q: float) -> Signal:
    return [band for _, band in _state_variable_filter(signal, centre, q)]


def remove_rumble(signal: Signal) -> Signal:
    """What is below about 55 Hz spends headroom without being heard."""
    steps = (after - before for before, after in pairwise([0.0, *signal]))
    return list(accumulate(steps, lambda level, step: 0.992 * level + step))


def saturate(signal: Signal, drive: float) -> Signal:
    """Rounds the peaks off, for more loudness in the same headroom."""
    return [tanh(x) for x in normalise(signal, drive)]


def reverberate(signal: Signal, wet: float, decay: float) -> Signal:
    """A Schroeder room, whose tail falls 60 dB in `decay` seconds."""
    room = [0.0] * len(signal)
    for delay in (1031, 1213, 1399, 1583, 1747, 1901):
        feedback = 0.001 ** (delay / SAMPLE_RATE / decay)
        echo = [0.0] * len(signal)
        damped = 0.0
        for i in range(delay, len(signal)):
            damped += 0.5 * (signal[i - delay] + feedback * echo[i - delay] - damped)
            echo[i] = damped
            room[i] += damped
    for delay in (347, 113, 37):
        line = [0.0] * delay
        for i, x in enumerate(room):
            line.append(x + 0.6 * line[i])
            room[i] = line[i] - 0.6 * line[-1]
    return mix(len(signal) / SAMPLE_RATE, (0, 1, signal), (0, wet, room))
