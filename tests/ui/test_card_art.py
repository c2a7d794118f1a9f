import re
from xml.etree import ElementTree

import pygame
import pytest

from tests.wcag import luminance
from war.animation.moods import Expression
from war.asset_files import asset_path
from war.engine.cards import DECK, EVERY_CARD, JACK, Card, Suit
from war.game.house_rules import HOUSE_RULES
from war.game.medals import MEDALS
from war.game.tables import CHALLENGER, COLOURS, FACES
from war.ui.commands import Command
from war.ui.drawing import artwork
from war.ui.drawing.card_art import FOUR_COLOURS, TWO_COLOURS, back_svg, face_svg
from war.ui.drawing.portraits import portrait_svg
from war.ui.drawing.textures import paint_svg
from war.ui.drawing.theme import livery_named, theme_for

FULL_SIZE = (250, 350)
SMALLEST = (45, 63)


def rendered(svg, size=FULL_SIZE):
    return paint_svg(svg, *size)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def area_in(colour, surface):
    return pygame.mask.from_threshold(surface, colour, (24, 24, 24, 255))


def every_document():
    faces = {face_svg(card, four_colour) for card in EVERY_CARD for four_colour in (False, True)}
    return faces | {back_svg(name) for name in COLOURS}


@pytest.mark.parametrize("four_colour", [False, True])
def test_the_corner_alone_tells_all_54_faces_apart(four_colour):
    faces = (rendered(face_svg(card, four_colour), SMALLEST) for card in EVERY_CARD)
    assert len({pixels(face.subsurface(0, 0, 16, 25)) for face in faces}) == 54


@pytest.mark.parametrize("card", [card for card in DECK if card.rank < JACK], ids=repr)
def test_a_number_card_shows_that_many_separate_pips(card):
    between_the_indices = rendered(face_svg(card, False)).subsurface(58, 10, 134, 330)
    pips = area_in(TWO_COLOURS[card.suit].pip, between_the_indices).connected_components()
    assert len(pips) == card.rank


@pytest.mark.parametrize(("rank", "marks"), [(6, 3), (8, 2), (9, 3)])
def test_six_and_nine_are_underlined(rank, marks):
    index = rendered(face_svg(Card.of(rank, Suit.HEARTS), False)).subsurface(8, 8, 48, 120)
    assert len(area_in(TWO_COLOURS[Suit.HEARTS].pip, index).connected_components()) == marks


@pytest.mark.parametrize("suit", Suit)
def test_suit_colours_are_readable_on_paper(suit):
    for deck in (TWO_COLOURS, FOUR_COLOURS):
        assert (luminance(theme_for().paper) + 0.05) / (luminance(deck[suit].pip) + 0.05) >= 4.5


def test_the_four_colour_deck_recolours_clubs_and_diamonds_only():
    changed = {card for card in DECK if face_svg(card, True) != face_svg(card, False)}
    assert changed == {card for card in DECK if card.suit in (Suit.CLUBS, Suit.DIAMONDS)}


def test_no_hearts_livery_is_left_on_a_black_card():
    for card in DECK[Suit.CLUBS :: 4]:
        assert TWO_COLOURS[Suit.HEARTS].robe not in face_svg(card, False)
        assert TWO_COLOURS[Suit.HEARTS].pip not in face_svg(card, False)


@pytest.mark.parametrize("name", ["blue", "red"])
def test_a_classic_back_is_the_same_upside_down(name):
    back = rendered(back_svg(name))
    turned = pygame.transform.rotate(back, 180)
    alike = pygame.mask.from_threshold(back, (0, 0, 0), (64, 64, 64, 255), turned)
    assert alike.count() > 0.995 * back.width * back.height


def test_the_backs_differ_in_shape_as_well_as_colour():
    shapes = {tuple(re.findall(r' d="([^"]*)"', back_svg(name))) for name in COLOURS + FACES}
    assert len(shapes) == len(COLOURS + FACES)


@pytest.mark.parametrize("face", [*FACES, CHALLENGER])
def test_each_of_a_portraits_expressions_looks_different(face):
    svgs = (portrait_svg(face, mood, livery_named("blue"), False) for mood in Expression)
    assert len({pixels(rendered(svg, (56, 56))) for svg in svgs}) == len(Expression)


def test_every_declared_picture_is_there():
    rules = [rule.picture(value) for rule in HOUSE_RULES.values() for value in rule.choices]
    icons = [command.icon for command in Command if command.icon]
    for svg in (*map(artwork.rule, rules), *map(artwork.icon, icons), *map(artwork.medal, MEDALS)):
        assert rendered(svg, SMALLEST).get_bounding_rect()


def test_cards_use_nothing_that_the_loader_drops():
    for svg in every_document():
        for element in ElementTree.fromstring(svg).iter():
            assert element.tag.partition("}")[2] in {"svg", "g", "path"}
            assert not {"clip-path", "mask", "filter"} & set(element.attrib)


def test_every_part_can_be_viewed_alone():
    parts = list(asset_path("cards").glob("*.svg"))
    assert parts
    for part in parts:
        assert rendered(part.read_text(encoding="utf-8"), SMALLEST).get_bounding_rect(), part
