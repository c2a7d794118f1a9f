"""The sound files, and recordings of what the real mixer makes of them."""

import os
import subprocess
import sys
import wave
from array import array
from itertools import pairwise
from pathlib import Path
from textwrap import dedent

import pytest

from tools.make_sounds import FULL_SCALE, RECIPES, write_wav
from war.animation.cues import Cue
from war.asset_files import asset_path
from war.system.sound import EFFECTS, LIMITS, SAMPLE_RATE, STINGS

PROJECT = Path(__file__).parents[2]
MIXER_DELAY_MS = "2"

every_cue = pytest.mark.parametrize("cue", Cue, ids=lambda cue: cue.value)

PRELUDE = """
import time
from pathlib import Path
import pygame
from war.animation.cues import Cue
from war.system import sound

speaker = sound.Speaker()

def wait_for_silence():
    while pygame.mixer.get_init() and pygame.mixer.get_busy():
        time.sleep(0.002)
"""

# The clock leaps, so that no least gap holds anything back.
STORM = """
import random
order = random.Random(1)
speaker.open()
for frame in range(150):
    for cue in order.sample(list(Cue), len(Cue)):
        speaker.play(cue, now=10 * frame)
    time.sleep(0.002)
"""


def read_take(path):
    with wave.open(str(path)) as file:
        assert (file.getframerate(), file.getnchannels(), file.getsampwidth()) == (44_100, 1, 2)
        return array("h", file.readframes(file.getnframes()))


def takes_of(cue):
    return [read_take(path) for path in sorted(asset_path("sounds").glob(f"{cue.value}-?.wav"))]


def peak(samples):
    return max(map(abs, samples)) / FULL_SCALE


def heard_whole(recording, take):
    return take.tobytes() in recording.tobytes()


@pytest.fixture
def record(tmp_path):
    """Runs a script against the real mixer, at about five times real speed."""

    def run(script, driver="disk"):
        # On Windows, SDL reads both variables into one buffer, and so takes the delay for the
        # file's name. With the file named after the delay, every system writes the same one.
        output = tmp_path / MIXER_DELAY_MS
        output.touch()
        environment = {
            "PYTHONPATH": str(PROJECT),
            "SDL_AUDIODRIVER": driver,
            "SDL_DISKAUDIOFILE": output.name,
            "SDL_DISKAUDIODELAY": MIXER_DELAY_MS,
        }
        subprocess.run(
            [sys.executable, "-c", f"{PRELUDE}\n{dedent(script)}\nwait_for_silence()"],
            cwd=tmp_path,
            env=os.environ | environment,
            check=True,
            timeout=60,
        )
        return array("h", output.read_bytes())

    return run


@every_cue
def test_every_cue_has_its_takes_and_they_differ(cue):
    _, count = RECIPES[cue]
    assert len({take.tobytes() for take in takes_of(cue)}) == count > 0


@every_cue
def test_takes_start_and_end_at_silence_with_no_offset(cue):
    for take in takes_of(cue):
        assert take[0] == take[-1] == 0
        assert peak(take[:3] + take[-20:]) < 0.002
        assert abs(sum(take) / len(take)) < 0.001 * FULL_SCALE


@every_cue
def test_takes_peak_where_the_gain_budget_expects(cue):
    for take in takes_of(cue):
        assert peak(take) == pytest.approx(LIMITS[cue].peak, abs=1 / FULL_SCALE)


def test_the_game_plays_on_with_no_sound_device(record):
    script = """
        speaker.open()
        assert not pygame.mixer.get_init()
        speaker.set_volume(0.5)
        for cue in Cue:
            speaker.play(cue, now=0)
    """
    assert not record(script, driver="no-such-driver")


@pytest.mark.slow
def test_nothing_starts_before_open(record):
    script = """
        speaker.set_volume(0.5)
        speaker.play(Cue.TIE, now=0)
        assert not pygame.mixer.get_init()
    """
    assert not record(script)


@pytest.mark.slow
def test_a_volume_set_before_open_applies(record):
    recording = record("speaker.set_volume(0.5); speaker.open(); speaker.play(Cue.TIE, now=0)")
    assert peak(recording) == pytest.approx(LIMITS[Cue.TIE].peak / 2, rel=0.02)


@pytest.mark.slow
def test_cues_fired_while_muted_are_never_heard(record):
    script = """
        speaker.open()
        speaker.set_volume(0)
        speaker.play(Cue.VICTORY, now=0)
        speaker.set_volume(1)
        speaker.play(Cue.HOVER, now=0)
    """
    assert peak(record(script)) == pytest.approx(LIMITS[Cue.HOVER].peak, rel=0.02)


def test_mute_silences_what_is_already_sounding(record):
    recording = record("speaker.open(); speaker.play(Cue.VICTORY, now=0); speaker.set_volume(0)")
    (fanfare,) = takes_of(Cue.VICTORY)
    assert len(recording) > len(fanfare) / 2
    assert not heard_whole(recording, fanfare[-SAMPLE_RATE // 2 : -SAMPLE_RATE // 4])


@pytest.mark.slow
def test_no_take_is_played_twice_running(record):
    script = """
        speaker.open()
        for second in range(40):
            speaker.play(Cue.HOVER, now=second)
            wait_for_silence()
        speaker.play(Cue.PRESS, now=40)
    """
    rest = record(script).tobytes()
    takes = [take.tobytes() for take in takes_of(Cue.HOVER)]
    heard = []
    while remaining := [take for take in takes if take in rest]:
        heard.append(min(remaining, key=rest.find))
        rest = rest.partition(heard[-1])[2]
    assert len(heard) == 40
    assert set(heard) == set(takes)
    assert all(first != second for first, second in pairwise(heard))


@pytest.mark.slow
def test_a_cue_fired_many_times_in_a_frame_sounds_once(record):
    recording = record("speaker.open()\nfor _ in range(20): speaker.play(Cue.SLIDE, now=0)")
    assert sum(heard_whole(recording, take) for take in takes_of(Cue.SLIDE)) == 1


@pytest.mark.parametrize("crowd", [EFFECTS, [*EFFECTS, Cue.TIE, Cue.DOUBLE_TIE, Cue.WAR_WON]])
@pytest.mark.slow
def test_a_fanfare_survives_a_crowd_before_and_after_it(record, crowd):
    script = f"""
        speaker.open()
        for name in {[cue.name for cue in [*crowd, Cue.VICTORY]]}:
            speaker.play(Cue[name], now=0)
        for cue in sound.EFFECTS:
            speaker.play(cue, now=1)
    """
    (fanfare,) = takes_of(Cue.VICTORY)
    assert heard_whole(record(script), fanfare[-SAMPLE_RATE // 2 : -SAMPLE_RATE // 4])


def test_a_storm_of_cues_is_loud_but_never_clips(record):
    assert 0.3 < peak(record(STORM)) < 1


@pytest.mark.slow
def test_a_storm_would_not_clip_even_if_every_peak_coincided(record, tmp_path):
    for cue, limits in LIMITS.items():
        length = SAMPLE_RATE // (4 if cue in STINGS else 10)
        write_wav(tmp_path / f"{cue.value}-1.wav", [limits.peak] * length)
    use_flat_takes = f"sound.asset_path = lambda name: Path({str(tmp_path)!r})"
    assert 0.9 < peak(record(use_flat_takes + STORM)) < 1
