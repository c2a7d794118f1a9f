"""What a colour is, and how two are mixed."""

Colour = tuple[int, int, int]

WHITE = (255, 255, 255)
# The darkest colour of the theme, which also outlines the art.
NIGHT = (12, 15, 32)


def blend(start: Colour, end: Colour, amount: float) -> Colour:
    (red, green, blue), (to_red, to_green, to_blue) = start, end
    return (
        round(red + (to_red - red) * amount),
        round(green + (to_green - green) * amount),
        round(blue + (to_blue - blue) * amount),
    )


def multiplied(colour: Colour, light: Colour) -> Colour:
    red, green, blue = (part * share // 255 for part, share in zip(colour, light, strict=True))
    return red, green, blue


def css(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
