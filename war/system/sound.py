"""Plays cues, however fast they come, without clipping or piling up."""

from random import Random
from typing import NamedTuple

import pygame
from pygame.mixer import Channel, Sound

from war.animation.cues import Cue
from war.asset_files import asset_path

SAMPLE_RATE = 44_100
# The mixer wakes once for each buffer, even in silence. This one lasts 23 ms.
BUFFER_SAMPLES = 1024

# The mixer only adds, so these shares of full scale must total less than 1.
STING_VOICES = 2
STING_PEAK = 0.28
EFFECT_BUDGET = 0.42

EFFECT_VOICES = 6


class Limits(NamedTuple):
    """The loudest sample in a cue's files, and the least time between two plays of it."""

    peak: float
    gap: float


# Effects are dropped when there is no room for them. Stings have voices of their own.
EFFECTS = {
    Cue.DEAL: Limits(peak=0.13, gap=0.03),
    Cue.SLIDE: Limits(peak=0.06, gap=0.20),
    Cue.FLIP: Limits(peak=0.16, gap=0.10),
    Cue.TAKE: Limits(peak=0.07, gap=0.20),
    Cue.GIVE: Limits(peak=0.08, gap=0.20),
    Cue.STAKE: Limits(peak=0.20, gap=0.06),
    Cue.SUSPENSE: Limits(peak=0.17, gap=0.45),
    Cue.HEARTBEAT: Limits(peak=0.18, gap=0.70),
    Cue.FAST_FORWARD: Limits(peak=0.17, gap=0.80),
    Cue.HOVER: Limits(peak=0.025, gap=0.05),
    Cue.PRESS: Limits(peak=0.10, gap=0.08),
    Cue.CALL_OUT: Limits(peak=0.11, gap=0.60),
    Cue.AWAITED: Limits(peak=0.11, gap=0.40),
    Cue.JOIN: Limits(peak=0.12, gap=0.10),
}
STINGS = {
    Cue.TIE: Limits(0.8 * STING_PEAK, gap=0.2),
    Cue.DOUBLE_TIE: Limits(0.9 * STING_PEAK, gap=0.2),
    Cue.TRIPLE_TIE: Limits(STING_PEAK, gap=0.2),
    Cue.WAR_WON: Limits(STING_PEAK, gap=0.2),
    Cue.WAR_LOST: Limits(STING_PEAK, gap=0.2),
    Cue.JOKER: Limits(0.9 * STING_PEAK, gap=0.5),
    Cue.UNDERDOG: Limits(0.9 * STING_PEAK, gap=0.5),
    Cue.ACE_CAPTURED: Limits(STING_PEAK, gap=0.7),
    Cue.ACE_LOST: Limits(STING_PEAK, gap=0.7),
    Cue.OUT: Limits(0.9 * STING_PEAK, gap=0.7),
    Cue.SUDDEN_DEATH: Limits(STING_PEAK, gap=1.5),
    Cue.MEDAL: Limits(0.7 * STING_PEAK, gap=0.4),
    Cue.VICTORY: Limits(STING_PEAK, gap=1.5),
    Cue.DEFEAT: Limits(STING_PEAK, gap=1.5),
    Cue.DRAW: Limits(STING_PEAK, gap=1.5),
    Cue.CHAMPION: Limits(STING_PEAK, gap=4.0),
}
LIMITS = EFFECTS | STINGS


class Speaker:
    """Silent until opened, and for good if there is no sound device."""

    def __init__(self) -> None:
        self._volume = 1.0
        self._random = Random()
        self._takes: dict[Cue, list[Sound]] = {}
        self._played_at: dict[Cue, float] = {}
        self._effect_peaks: dict[Channel, float] = {}
        self._sting_ends: dict[Channel, float] = {}

    def open(self) -> None:
        """Start the mixer and load the sounds."""
        try:
            # Mixing in the files' own format means that loading converts nothing.
            pygame.mixer.init(SAMPLE_RATE, -16, 1, BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(STING_VOICES + EFFECT_VOICES)
        self._sting_ends = {Channel(i): 0.0 for i in range(STING_VOICES)}
        self._effect_peaks = {Channel(STING_VOICES + i): 0.0 for i in range(EFFECT_VOICES)}
        for cue in Cue:
            self._takes[cue] = [
                Sound(path) for path in asset_path("sounds").glob(f"{cue.value}-?.wav")
            ]
        self.set_volume(self._volume)

    def set_volume(self, volume: float) -> None:
        """From 0, which is mute, to 1. It also applies to what is already sounding."""
        self._volume = volume
        for takes in self._takes.values():
            for take in takes:
                take.set_volume(volume)

    def play(self, cue: Cue, now: float) -> None:
        """Sound `cue` unless it has only just sounded. `now` is in seconds."""
        if self._volume == 0 or not self._takes.get(cue) or self._is_too_soon(cue, now):
            return
        if cue in STINGS:
            self._play_sting(cue, now)
        else:
            self._play_effect(cue, now)

    def _is_too_soon(self, cue: Cue, now: float) -> bool:
        return cue in self._played_at and 0 <= now - self._played_at[cue] < LIMITS[cue].gap

    def _play_sting(self, cue: Cue, now: float) -> None:
        ends = self._sting_ends
        voice = min(ends, key=lambda voice: (voice.get_busy(), ends[voice]))
        take = self._next_take(cue, now)
        if voice.get_busy():
            # A queue holds one sound, so in a rush the newest sting replaces a stale one.
            voice.queue(take)
        else:
            voice.play(take)
        ends[voice] = now + take.get_length()

    def _play_effect(self, cue: Cue, now: float) -> None:
        peaks = self._effect_peaks
        idle = [voice for voice in peaks if not voice.get_busy()]
        sounding = sum(peak for voice, peak in peaks.items() if voice not in idle)
        if idle and sounding + EFFECTS[cue].peak <= EFFECT_BUDGET:
            idle[0].play(self._next_take(cue, now))
            peaks[idle[0]] = EFFECTS[cue].peak

    def _next_take(self, cue: Cue, now: float) -> Sound:
        """Any take but the one heard last, which is kept at the end of its list."""
        self._played_at[cue] = now
        takes = self._takes[cue]
        takes.append(takes.pop(self._random.randrange(max(1, len(takes) - 1))))
        return takes[-1]
