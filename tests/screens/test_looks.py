"""What every scene and overlay looks like, as far as a test can tell."""

import random
from itertools import combinations, product

import pygame
import pytest

from tests.labels import inside, labels_on, overlap, picture_without_words, words_on
from tests.screens.games import click
from tests.sweeps import sampled
from tests.wcag import contrast
from tools.tour import STOP_NAMED, STOPS
from tools.tour.stops import ALL_HOUSE_RULES, SIZES, against_rival, route
from war.game.rivals import RIVALS
from war.screens.book import TurnTo
from war.screens.help import game_page
from war.screens.records.history_page import Open
from war.text.language import ENGLISH, LANGUAGES, use_language
from war.ui.commands import Command
from war.ui.drawing.box import Box
from war.ui.widgets.buttons import Style

SQUARE_AND_ODD_SIZES = ((800, 600), (900, 900), (640, 720), (640, 1040), (3440, 1440))
# The least room that a wide window and a tall one can have.
TIGHTEST_SIZES = ((640, 480), (640, 1040))
LAYOUTS = [
    *product((*TIGHTEST_SIZES, (1280, 720)), LANGUAGES),
    *product(SIZES[2:] + SQUARE_AND_ODD_SIZES, [ENGLISH]),
]
# Here a name, or a list that can be any length, is meant to be cut short.
CUT_SHORT = (
    "title-own-table",
    "title-continue-four",
    "profiles-full",
    "set-up-who-full",
    "board-four-seat-out",
    "results-widest-names",
    "set-up-four",
)


def name_of(stop):
    return stop.name


@pytest.fixture
def game(stop, tmp_path):
    game = stop.visit(tmp_path, SIZES[0])
    yield game
    game.close()


def layout_faults(game, may_cut_short):
    canvas, buttons = game.app.canvas, game.buttons
    labels = labels_on(game)
    assert labels
    for label in labels:
        if not inside(label.ink, canvas.whole):
            yield f"clipped: {label.text}"
        if label.box.height < 0.85 * label.intended_size:
            yield f"shrunk to {label.box.height / label.intended_size:.0%}: {label.text}"
        if label.box.height * canvas.scale < 6.5:
            yield f"too small: {label.text}"
        if label.text.endswith("…") and not may_cut_short:
            yield f"cut short: {label.text}"
    for first, second in combinations(labels, 2):
        # A rolling counter shows its old and new figures at once.
        if overlap(first.ink, second.ink) and not (first.text + second.text).isdigit():
            yield f"overlap: {first.text} | {second.text}"
    seen = [item for item in buttons if item.style is not Style.UNSEEN]
    if len(gold := [item.label for item in seen if item.style is Style.PRIMARY]) > 1:
        yield f"more than one gold button: {gold}"
    for first, second in combinations(seen, 2):
        if overlap(first.box, second.box):
            yield f"buttons overlap: {first.action} | {second.action}"
    for item in seen:
        if not inside(item.box, canvas.whole):
            yield f"button clipped: {item.action}"
        for label in labels if item.style is not Style.DRAWN and not game.notice else ():
            is_its_own = label.text in (item.key, item.label) and inside(label.box, item.box)
            if overlap(label.ink, item.box) and not is_its_own:
                yield f"on a button: {label.text}"


def faults_in(stop, game, layouts):
    for size, language in layouts:
        game.resize(size)
        use_language(language)
        for fault in layout_faults(game, may_cut_short=stop.name in CUT_SHORT):
            yield f"{language} {size} {fault}"


@pytest.mark.parametrize("stop", sampled(STOPS, 16, name_of))
def test_a_screen_is_tidy_in_a_tight_window(stop, game):
    language = random.Random(stop.name).choice(list(LANGUAGES))
    assert list(faults_in(stop, game, product(TIGHTEST_SIZES, [language]))) == []


@pytest.mark.slow
@pytest.mark.parametrize("stop", STOPS, ids=name_of)
def test_in_every_language_and_size_nothing_is_clipped_squeezed_or_overlapping(stop, game):
    assert list(faults_in(stop, game, LAYOUTS)) == []


def test_an_accent_above_a_capital_counts_as_an_overlap(launch):
    game = launch()

    def two_lines(lower):
        def draw(canvas, ahead):
            canvas.letters("НН", Box(300, 200, 200, 40), 40)
            canvas.letters(lower, Box(300, 244, 200, 40), 40)

        game.top.draw = draw
        return [fault for fault in layout_faults(game, False) if "НН |" in fault]

    assert (two_lines("ИИ"), two_lines("ИЙ")) == ([], ["overlap: НН | ИЙ"])


def low_contrasts(game):
    labels = labels_on(game)
    picture, scale = picture_without_words(game), game.app.canvas.scale
    for text, box, _, colour, _ in labels:
        for step in range(10) if colour else ():
            point = (
                int((box.x + box.width * (step + 0.5) / 10) * scale),
                int(box.centre_y * scale),
            )
            if contrast(colour, picture.get_at(point)) < 4.5:
                yield text
                break


@pytest.mark.parametrize("stop", sampled(STOPS, 4, name_of))
def test_all_text_has_a_contrast_of_4_5(game):
    assert list(low_contrasts(game)) == []


@pytest.mark.parametrize("rung", sampled(range(len(RIVALS)), 1))
def test_text_has_a_contrast_of_4_5_on_every_rivals_table(launch, rung):
    game = launch()
    against_rival(rung, route(after_round=3))(game)
    assert list(low_contrasts(game)) == []
    game.finish()
    game.settle()
    assert list(low_contrasts(game)) == []


@pytest.mark.parametrize(
    ("name", "words"),
    sampled(
        [
            ("title-own-table", "Classic game"),
            ("board-at-rest", "Best time 1:18"),
            ("board-at-rest", "+1 You"),
            ("board-house-rules", "200 rounds left"),
            ("board-joker", "Two Jokers beat every other card"),
            ("board-underdog", "lowest card beats an Ace"),
            ("board-in-a-row", "7 in a row!"),
            ("board-back-in-front", "Back in front!"),
            ("board-sudden-death", "Sudden death!"),
            ("board-top-speed", "Auto 8×"),
            ("board-cannot-save", "Not saved"),
            ("board-four", "Games won:  Zoë 2"),
            ("board-only-computers", "Only computers are left"),
            ("results-victory", "New record: Best time, Shortest win"),
            ("results-again", "does not count again"),
            ("results-four", "Миша wins!"),
            ("results-four", "Out in round 41"),
            ("results-rival", "I shall grow back"),
            ("set-up", "A game takes about 4 minutes."),
            ("set-up-more-rules", "often loop"),
            ("medals", "of 24 medals"),
        ],
        8,
    ),
)
def test_what_a_screen_must_say(tmp_path, name, words):
    game = STOP_NAMED[name].visit(tmp_path, SIZES[0])
    said = words_on(game)
    game.close()
    assert words in said


def test_the_board_has_one_row_of_five_controls(launch):
    game = launch(1, size=(1280, 720))
    controls = [item for item in game.buttons if item.style is not Style.UNSEEN]
    assert [item.action for item in controls] == [
        Command.PLAY,
        Command.PLAY_TO_END,
        Command.AUTOPLAY,
        Command.NEW_GAME,
        Command.MENU,
    ]
    assert len({item.box.y for item in controls}) == 1


def test_help_tells_the_rules_of_the_game_at_hand(launch):
    game = launch(1, **ALL_HOUSE_RULES)
    game.skip_to_round(1)
    game = launch()
    game.press("space")
    game.press("h")
    game.settle()
    assert "lay 1 card face down" in words_on(game)
    assert "last card" not in words_on(game)


@pytest.mark.parametrize(
    ("deal", "players"), sampled([(1665, ("", None)), (311, ("", None, None, None))], 1)
)
def test_remembered_parts_give_the_same_picture_as_drawing_afresh(launch, deal, players):
    game = launch(deal, players=players)
    game.press("space")
    for _ in range(8):
        game.wait(0.65)
        game.picture()
        remembered = pygame.image.tobytes(game.picture(), "RGB")
        game.send(pygame.RENDER_DEVICE_RESET)
        assert pygame.image.tobytes(game.picture(), "RGB") == remembered


def test_over_a_replay_the_menu_and_the_help_tell_of_the_game_on_show(launch):
    game = launch(1, **ALL_HOUSE_RULES)
    game.finish()
    game = launch(2)
    game.press("s")
    click(game, TurnTo(2), Open(game.saved()["history"][0]["id"]))
    game.press("b")
    game.settle()
    assert "Deal #1" in [label.text for label in labels_on(game)]
    game.press("h")
    game.settle()
    assert "lay 1 card face down" in words_on(game)


@pytest.mark.parametrize("size", [(700, 600), (640, 480), (640, 720), (1280, 720)])
def test_the_cards_in_the_help_stay_on_their_tiles(launch, monkeypatch, size):
    tiles, cards = [], []
    monkeypatch.setattr(game_page, "draw_tile", lambda _, box: tiles.append(box))
    monkeypatch.setattr(game_page, "draw_card", lambda _c, _s, spot, **_: cards.append(spot.box))
    game = launch(size=size)
    game.press("h")
    game.picture()
    beneath_the_ranks = [card for card in cards if card.bottom > tiles[0].y]
    assert beneath_the_ranks
    for card in beneath_the_ranks:
        assert any(t.contains(card[:2]) and t.contains((card.right, card.bottom)) for t in tiles)


def test_in_a_tall_window_a_short_notice_leaves_the_line_above_it_whole(launch):
    game = launch(1, size=(640, 960))
    game.settle()
    game.press("m")
    game.wait(0.5)
    assert game.notice and "Played 0" in words_on(game)
