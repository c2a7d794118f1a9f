"""Writes `assets/sounds/`. Run it with `python -m tools.make_sounds`.

All the music is on the white keys: C major for good news, A minor for danger and loss.
"""

import struct
import wave
from collections.abc import Callable
from pathlib import Path
from random import Random

from tools.sounds import effects, stings
from tools.sounds.synth import Signal, ease, fade_out, normalise, remove_rumble, shape
from war.animation.cues import Cue
from war.asset_files import asset_path
from war.system.sound import LIMITS, SAMPLE_RATE

FULL_SCALE = 32_767

# Each cue's recipe and its number of takes: the more it is heard, the more it needs.
RECIPES: dict[Cue, tuple[Callable[[Random, int], Signal], int]] = {
    Cue.DEAL: (effects.deal, 5),
    Cue.SLIDE: (effects.slide, 4),
    Cue.FLIP: (effects.flip, 5),
    Cue.TAKE: (effects.take_cards, 3),
    Cue.GIVE: (effects.give_cards, 3),
    Cue.TIE: (stings.tie, 2),
    Cue.DOUBLE_TIE: (stings.double_tie, 1),
    Cue.TRIPLE_TIE: (stings.triple_tie, 1),
    Cue.STAKE: (effects.stake, 3),
    Cue.SUSPENSE: (effects.suspense, 1),
    Cue.WAR_WON: (stings.war_won, 2),
    Cue.WAR_LOST: (stings.war_lost, 2),
    Cue.HEARTBEAT: (effects.heartbeat, 2),
    Cue.FAST_FORWARD: (effects.fast_forward, 1),
    Cue.VICTORY: (stings.victory, 1),
    Cue.DEFEAT: (stings.defeat, 1),
    Cue.DRAW: (stings.draw, 1),
    Cue.HOVER: (effects.hover, 3),
    Cue.PRESS: (effects.press, 2),
    Cue.JOKER: (stings.joker, 1),
    Cue.UNDERDOG: (stings.underdog, 1),
    Cue.ACE_CAPTURED: (stings.ace_captured, 1),
    Cue.ACE_LOST: (stings.ace_lost, 1),
    Cue.OUT: (stings.out, 1),
    Cue.CALL_OUT: (effects.call_out, 2),
    Cue.AWAITED: (effects.awaited, 3),
    Cue.JOIN: (effects.join, 2),
    Cue.SUDDEN_DEATH: (stings.sudden_death, 1),
    Cue.MEDAL: (stings.medal, 1),
    Cue.CHAMPION: (stings.champion, 1),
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
