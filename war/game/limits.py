"""The largest values that a save holds. Whatever grows stops here, so it can be read back."""

LARGEST = 999_999_999
# The start of the year 3000, in seconds from 1970. Windows shows no date that is much later.
LATEST = 32_503_680_000


def one_more(count: int) -> int:
    return min(count + 1, LARGEST)
