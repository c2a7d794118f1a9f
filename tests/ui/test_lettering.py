"""The display lettering, and the running font's half of the promise that a name shows."""

import io
import re
import unicodedata
from hashlib import sha256
from random import Random
from string import ascii_uppercase, digits
from xml.etree import ElementTree

import pygame
import pytest

from tests.sweeps import sampled
from war.text.language import LANGUAGES
from war.text.names import NAME_CHARACTERS, QUOTABLE_CHARACTERS
from war.ui.drawing import lettering, running_text
from war.ui.drawing.box import Box
from war.ui.drawing.glyphs import CAPITAL_HEIGHT, UNKNOWN, glyphs_of

GOLD = (255, 200, 60)
NO_BREAK_SPACES = "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"
ALPHABETS = {
    "en": "’‘“”–—…×−½%#·",
    "es": "áéíóúüñ¡¿«»ºª",
    "fr": f"àâæçéèêëîïôœùûüÿ«»’°{NO_BREAK_SPACES}",
    "de": "äöüßẞ„“‚‘",
    "pt": "áâãàçéêíóôõúºª",
    "it": "àèéìíîòóùú°",
    "pl": "ąćęłńóśźż„”",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя«»№",
    "uk": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя’ʼ",
}
# In parts, of which the default run takes one. An accent is tried on a letter.
_ALL = [f"o{part}" if unicodedata.combining(part) else part for part in sorted(NAME_CHARACTERS)[1:]]
every_letter = pytest.mark.parametrize(
    "letters", sampled([_ALL[start::40] for start in range(40)], 1), ids=lambda part: ascii(part[0])
)

both_styles = pytest.mark.parametrize(
    "style",
    [lettering.plain, lambda text: lettering.headline(text, GOLD)],
    ids=["plain", "headline"],
)


def picture(letters):
    return pygame.image.load(io.BytesIO(letters.svg.encode()), "letters.svg")


def pieces(text):
    return len(pygame.mask.from_surface(picture(lettering.plain(text))).connected_components())


def undrawn(characters):
    (unknown,) = glyphs_of(UNKNOWN)
    return {character for character in characters if unknown in glyphs_of(character)} - {UNKNOWN}


def running(text):
    return pygame.image.tobytes(running_text.paint(text, 24, 24), "RGBA")


@every_letter
def test_every_character_of_a_name_has_a_glyph(letters):
    assert not undrawn(letters)


@pytest.mark.parametrize(
    "alphabet",
    [
        "AĂÂEÊOÔƠUƯ ẠẢẤẦẨẪẬẮẰẲẴẶỚỜỞỠỢ",
        "ΑΒΓΔΕΖΗΘΙΪΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
        "EƏƐƎƆOƁBƊDƘKƲV",
        "ХҲЧҶҸКҚҠҜЖҖЗҘ",
    ],
    ids=["Vietnamese", "Greek", "African", "Central Asian"],
)
def test_the_letters_of_a_name_can_be_told_apart(alphabet):
    assert len({lettering.plain(letter).svg for letter in alphabet}) == len(alphabet)
    assert len(set(map(running, alphabet))) == len(alphabet)


def test_greek_capitals_go_without_their_stress():
    assert lettering.plain("Νίκος Ἀθηνᾶ") == lettering.plain("ΝΙΚΟΣ ΑΘΗΝΑ")


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language_can_be_lettered(code):
    assert not undrawn(ALPHABETS[code] + LANGUAGES[code])


@every_letter
def test_the_running_font_has_whatever_a_name_or_its_refusal_holds(letters):
    def printed(character):
        return running_text.font(16).render(character, True, GOLD).get_buffer().raw

    box = printed("\ue000")
    assert printed("一") == box
    assert not [part for part in [*letters, *QUOTABLE_CHARACTERS] if printed(part[-1]) == box]


@pytest.mark.parametrize("space", NO_BREAK_SPACES, ids=unicodedata.name)
def test_the_running_font_leaves_a_no_break_space_blank(space):
    assert not any(running(space)[3::4])


@pytest.mark.parametrize("code", ["es", "fr", "de", "pt", "it", "pl", "ru", "uk"])
def test_no_two_letters_of_a_language_look_alike(code):
    bare = "" if code in ("ru", "uk") else ascii_uppercase
    letters = {c.upper() for c in ALPHABETS[code] + bare if c.isalpha() and c != "ß"} | set(digits)
    assert len({lettering.plain(letter).svg for letter in letters}) == len(letters)


def test_the_released_glyphs_and_their_kerning_are_as_they_were():
    released = ascii_uppercase + digits + "½%# !?.,:'+-/<>=×—"
    paths, width = lettering.outline("".join(a + b for a in released for b in released))
    shapes = re.findall(r'translate\((\S+) 0\)" d="([^"]*)"', paths)
    placed = "".join(f"{float(x)}{path}" for x, path in shapes)
    assert (sha256(placed.encode()).hexdigest()[:16], width) == ("ce5e8d5bb9100b05", 406154.0)


@both_styles
def test_text_is_set_in_capitals_however_its_accents_are_spelled(style):
    assert style("Zoë, ёжик").svg == style("ZOË, ЁЖИК").svg
    assert style(unicodedata.normalize("NFD", "Zoë, ёжик")).svg == style("ZOË, ЁЖИК").svg


def test_a_sharp_s_stays_one_letter():
    assert lettering.plain("Weiß") == lettering.plain("WEIẞ") != lettering.plain("Weiss")


@both_styles
@pytest.mark.parametrize("text", ["一", "😀", "\ud800", "\0"], ids=ascii)
def test_what_cannot_be_drawn_is_a_question_mark(style, text):
    assert style(f"A{text}B") == style("A?B")


@both_styles
def test_markup_stays_text(style):
    text = "</g><&\"'%s{0}"
    tags = [element.tag for element in ElementTree.fromstring(style(text).svg).iter()]
    assert set(tags) == {"svg", "g", "path"}
    assert tags.count("path") % len(text) == 0


@both_styles
@every_letter
def test_no_accent_or_tail_is_cut_off(style, letters):
    for capital in [*letters, "Ẫ", "Ợ", "Ầ", "Ị", "Ĩ"]:
        drawn = picture(style(capital))
        ink = drawn.get_bounding_rect(min_alpha=128)
        assert ink, capital
        assert drawn.get_rect().inflate(-2, -2).contains(ink), capital


@pytest.mark.parametrize("pair", ["ЇЇ", "ÎÏ", "ĪĹ", "ҐЇ", "(Î", "ĽT", "ĽY", "ĄĮ", "ŁY", "ГЛ", "УД"])
def test_close_neighbours_do_not_touch(pair):
    assert pieces(pair) == pieces(pair[0]) + pieces(pair[1])


@pytest.mark.parametrize("letter", "ÉÑÜÅЙЇ")
def test_ink_parts_a_raised_accent_from_its_letter(letter):
    drawn = picture(lettering.headline(letter, GOLD))
    rows = [
        any(drawn.get_at((x, y)).r > 64 for x in range(drawn.get_width()))
        for y in range(drawn.get_height())
    ]
    assert re.fullmatch("0+1+0{4,}1+0+", "".join(str(int(lit)) for lit in rows))


def test_an_accent_changes_neither_width_nor_kerning():
    assert lettering.width_of("TÁVÖ", 20) == lettering.width_of("TAVO", 20)


@pytest.mark.parametrize("raised", [False, True])
def test_any_text_is_as_wide_as_it_was_measured(raised):
    random = Random(1)
    room = Box(0, 0, 10_000, 100)
    for _ in range(20):
        text = "".join(chr(random.randrange(0x500)) for _ in range(random.randrange(14)))
        letters = lettering.headline(text, GOLD) if raised else lettering.plain(text)
        place, _ = letters.placed(room, 30, align=0)
        assert place.width == pytest.approx(lettering.width_of(text, 30, raised))


def test_letters_shrink_to_fit_their_box():
    letters = lettering.plain("Щ" * 12)
    place, _ = letters.placed(Box(0, 0, 100, 40), 30, align=0)
    assert place.width == pytest.approx(100)
    assert place.height / place.width == pytest.approx(CAPITAL_HEIGHT / letters.width)


@pytest.mark.parametrize(
    "text", ["You take 5 cards", "Won 1  ·  Played 2", " Ace ", "Король бьёт Туза", "À toi !"]
)
def test_a_line_is_as_wide_as_the_font_sets_it(text):
    assert running_text.width_of(text, 96) == pytest.approx(
        running_text.font(96).size(text)[0], rel=0.03
    )
