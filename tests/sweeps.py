"""Sweeps: the default run takes a sample of the cases, and `python -m pytest -m slow` the rest."""

import random

import pytest


def sampled(cases, count, name=str):
    """Parameters for `parametrize`, with all but `count` marked slow. A tuple is several values."""
    cases = list(cases)
    # Each case has a seed of its own, so that adding one hardly changes the sample.
    chosen = sorted(map(name, cases), key=lambda text: random.Random(text).random())[:count]
    return [
        pytest.param(
            *(case if type(case) is tuple else [case]),
            id=name(case),
            marks=() if name(case) in chosen else pytest.mark.slow,
        )
        for case in cases
    ]
