"""What a colour is, and how two are mixed."""

Colour = tuple[int, int, int]

WHITE = (255, 255, 255)


def blend(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def css(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
