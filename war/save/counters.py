"""Reads the four statistics that must agree with each other."""

from itertools import pairwise

from war.save import messages
from war.save.section import Section
from war.save.values import COUNT, Document, or_default
from war.text.sentences import sentence

# None of these can exceed the next.
_COUNTERS = ("streak", "best_streak", "won", "played")


def read_counters(section: Section) -> dict[str, int]:
    """Counters that are out of order come from a spare, all together, or else are cut to fit."""
    own = _sound_counters(section.own)
    counters = {name: section.value(name, COUNT, 0) for name in _COUNTERS}
    for lesser, greater in reversed(list(pairwise(own))):
        if counters[lesser] > counters[greater]:
            complaint = sentence(messages.MORE_THAN, other=section.prefix + greater)
            for spare in section.spares:
                spare_counters = _sound_counters(spare.document)
                if _are_whole_and_in_order(spare_counters):
                    section.report(lesser, complaint, spare.remedy)
                    return spare_counters
            section.report(lesser, complaint, messages.PUT_RIGHT)
            counters[lesser] = counters[greater]
    # A counter that was lost is at least the one below it.
    for lesser, greater in pairwise(_COUNTERS):
        counters[greater] = max(counters[greater], counters[lesser])
    return counters


def _sound_counters(stats: Document) -> dict[str, int]:
    counters = {name: or_default(COUNT, stats.get(name), None) for name in _COUNTERS}
    return {name: count for name, count in counters.items() if count is not None}


def _are_whole_and_in_order(counters: dict[str, int]) -> bool:
    counts = list(counters.values())
    return len(counts) == len(_COUNTERS) and counts == sorted(counts)
