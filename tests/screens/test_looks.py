"""What every scene and overlay looks like, as far as a test can tell."""

from itertools import combinations

import pygame
import pytest

from tests.labels import inside, labels_on, overlap, picture_without_words, words_on
from tests.screens.games import finish
from tests.wcag import contrast
from tools.tour import STOP_NAMED, STOPS
from tools.tour.stops import ALL_HOUSE_RULES, SIZES
from war.game.rivals import RIVALS
from war.game.tables import CLASSIC
from war.screens.destinations import Watch
from war.text.language import ENGLISH, LANGUAGES, use_language
from war.ui.commands import Command
from war.ui.drawing.textures import TextureCache
from war.ui.widgets.buttons import Style

SQUARE_AND_ODD_SIZES = ((800, 600), (900, 900), (640, 720), (640, 1040), (3440, 1440))
# The least room that a wide window and a tall one can have.
TIGHTEST_SIZES = ((640, 480), (640, 1040))
# Here a name, or a list that can be any length, is meant to be cut short.
CUT_SHORT = (
    "title-own-table",
    "board-four-seat-out",
    "results-widest-names",
    "set-up-four",
)


@pytest.fixture(params=STOPS, ids=lambda stop: stop.name)
def stop(request):
    return request.param


@pytest.fixture
def game(stop, tmp_path):
    game = stop.visit(tmp_path, SIZES[0])
    yield game
    game.close()
    use_language(ENGLISH)


def layout_faults(game, may_cut_short):
    canvas, buttons = game.app.canvas, game.buttons
    labels = labels_on(game)
    assert labels
    for label in labels:
        if not inside(label.box, canvas.whole):
            yield f"clipped: {label.text}"
        if label.box.height < 0.85 * label.intended_size:
            yield f"shrunk to {label.box.height / label.intended_size:.0%}: {label.text}"
        if label.box.height * canvas.scale < 6.5:
            yield f"too small: {label.text}"
        if label.text.endswith("…") and not may_cut_short:
            yield f"cut short: {label.text}"
    for first, second in combinations(labels, 2):
        # A rolling counter shows its old and new figures at once.
        if overlap(first.box, second.box) and not (first.text + second.text).isdigit():
            yield f"overlap: {first.text} | {second.text}"
    seen = [item for item in buttons if item.style is not Style.UNSEEN]
    for first, second in combinations(seen, 2):
        if overlap(first.box, second.box):
            yield f"buttons overlap: {first.action} | {second.action}"
    for item in seen:
        if not inside(item.box, canvas.whole):
            yield f"button clipped: {item.action}"
        for label in labels if item.style is not Style.DRAWN and not game.notice else ():
            is_its_own = label.text in (item.key, item.label) and inside(label.box, item.box)
            if overlap(label.box, item.box) and not is_its_own:
                yield f"on a button: {label.text}"


def test_in_every_language_and_size_nothing_is_clipped_squeezed_or_overlapping(
    stop, game, monkeypatch
):
    # Only the places matter here, so nothing need be painted.
    monkeypatch.setattr(TextureCache, "texture", lambda *_: None)
    monkeypatch.setattr(TextureCache, "prepare", lambda *_: None)
    faults = []
    for size in dict.fromkeys(TIGHTEST_SIZES + SIZES + SQUARE_AND_ODD_SIZES):
        game.resize(size)
        for language in LANGUAGES if size in (*TIGHTEST_SIZES, (1280, 720)) else [ENGLISH]:
            use_language(language)
            found = layout_faults(game, may_cut_short=stop.name in CUT_SHORT)
            faults += [f"{language} {size} {fault}" for fault in found]
    assert faults == []


def low_contrasts(game):
    labels = labels_on(game)
    picture, scale = picture_without_words(game), game.app.canvas.scale
    for text, box, _, colour in labels:
        for step in range(10) if colour else ():
            point = (
                int((box.x + box.width * (step + 0.5) / 10) * scale),
                int(box.centre_y * scale),
            )
            if contrast(colour, picture.get_at(point)) < 4.5:
                yield text
                break


def test_all_text_has_a_contrast_of_4_5(game):
    assert list(low_contrasts(game)) == []


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.face)
def test_text_has_a_contrast_of_4_5_on_every_rivals_table(launch, rival):
    game = launch()
    game.session.deal(1665, rival.table)
    game.press("space")
    game.skip_to_round(3)
    assert list(low_contrasts(game)) == []
    game.press("e", "e")
    game.settle()
    assert list(low_contrasts(game)) == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("title-own-table", "Back to classic"),
        ("board-at-rest", "Best time 1:18"),
        ("board-at-rest", "+2 You"),
        ("board-house-rules", "200 rounds left"),
        ("board-joker", "A Joker beats every other card"),
        ("board-underdog", "The lowest card of the deck beats an Ace"),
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
        ("medals", "1 classic game in 31"),
    ],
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
    game.session.choose("stake", 3)
    game.press("h")
    game.settle()
    assert "lay 1 card face down" in words_on(game)
    assert "last card" not in words_on(game)


def test_the_title_does_not_tell_how_an_unseen_war_ended(launch):
    game = launch(1665)
    game.skip_to_round(0)
    game.press("space", "escape")
    game.settle()
    assert "Deal #1,665, round 1" in [label.text for label in labels_on(game)]


@pytest.mark.parametrize(("deal", "players"), [(1665, ("", None)), (311, ("", None, None, None))])
def test_remembered_parts_give_the_same_picture_as_drawing_afresh(launch, deal, players):
    game = launch(deal, players=players)
    game.press("space")
    for _ in range(20):
        game.wait(0.65)
        game.picture()
        remembered = pygame.image.tobytes(game.picture(), "RGB")
        game.send(pygame.RENDER_DEVICE_RESET)
        assert pygame.image.tobytes(game.picture(), "RGB") == remembered


def test_over_a_replay_the_menu_and_the_help_tell_of_the_game_on_show(launch):
    game = launch(1, **ALL_HOUSE_RULES)
    finish(game)
    watched = game.session.games.current
    game.session.set_table(CLASSIC)
    game.session.deal(2)
    game.stack.go(Watch(watched, 0))
    game.press("b")
    game.settle()
    assert "Deal #1 " in words_on(game)
    game.press("h")
    game.settle()
    assert "lay 1 card face down" in words_on(game)
