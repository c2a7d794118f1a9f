"""Short, seeded runs of the fuzzer."""

from tools.fuzz import fuzz, fuzz_names


def test_mangled_cards_and_saves_find_no_fault(tmp_path):
    good_texts, good_saves = fuzz(12, seed=2, folder=tmp_path)
    assert 0 < good_texts < 120
    assert good_saves < 12


def test_mangled_names_find_no_fault():
    assert 0 < fuzz_names(500, seed=2) < 500
