"""The page of the help that shows the game in pictures."""

from war.engine.cards import ACE, BLACK_JOKER, KING, QUEEN, Card, Suit
from war.engine.rules import Rules
from war.game.house_rules import HOUSE_RULES
from war.game.tables import COLOURS
from war.screens import words
from war.screens.book import Page
from war.screens.context import Context
from war.screens.tiles import GAP, draw_tile
from war.text.aloud import spoken
from war.text.language import Phrase, Plural
from war.ui.drawing import artwork
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import CENTRE, Canvas, is_tall
from war.ui.drawing.card_art import back_svg
from war.ui.drawing.card_painter import ASPECT, Lighting, Spot, draw_card, face_of
from war.ui.drawing.theme import livery_named
from war.ui.widgets.titled import draw_titled

_RANKS = Phrase("Cards go from low to high. Suits never matter.")
_A_ROUND = Phrase("A round")
_ROUND_RULE = Phrase("Everyone turns up a card. The highest takes them all.")
_A_WAR = Phrase("A war")
_WAR_RULE = Plural(
    "A tie is a war: lay {count} card face down and turn up one more. The higher takes the lot.",
    "A tie is a war: lay {count} cards face down and turn up one more. The higher takes the lot.",
)
_LOOP_RULE = Phrase("If the piles ever repeat themselves, the game is a draw.")


_RANKS_HEIGHT, _LINE_HEIGHT, _GOAL_HEIGHT, _WORDS_HEIGHT = 132, 28, 44, 96
_TITLE_SIZE, _TEXT_SIZE = 22, 17
_ROUND_SHARE, _ROOM_FOR_CROWN = 0.36, 40
_WIDEST_RANK_STEP = 0.8
_ROUND_PAIR = (Card.of(KING, Suit.HEARTS), Card.of(6, Suit.CLUBS))
_TIED_PAIR = (Card.of(8, Suit.DIAMONDS), Card.of(8, Suit.SPADES))
_DECIDING_PAIR = (Card.of(4, Suit.HEARTS), Card.of(QUEEN, Suit.CLUBS))
# In card widths.
_STAKE_STEP, _DECIDER_STEP, _TIE_STEP, _PAIR_OFFSET, _CROWN = 0.22, 0.36, 0.7, 0.6, 0.36
_BEATEN = Lighting(dim=0.13)


class GamePage(Page):
    title = words.THE_GAME
    icon = "cards"

    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self.rules = rules

    def status(self) -> str:
        return spoken(_RANKS(), _ROUND_RULE(), _WAR_RULE(self.rules.stake), _goal(self.rules))

    def draw(self, canvas: Canvas, body: Box) -> None:
        canvas.part(_draw_game, body, self.rules)


def _goal(rules: Rules) -> str:
    return spoken(
        HOUSE_RULES["limit"].meaning(rules.limit),
        HOUSE_RULES["short"].meaning(rules.short),
        "" if rules.hand else _LOOP_RULE(),
    )


def _draw_game(canvas: Canvas, body: Box, rules: Rules) -> None:
    tall = is_tall(canvas.size)
    ranks, line, pictures, goal = body.rows(
        [_RANKS_HEIGHT - _LINE_HEIGHT, _LINE_HEIGHT, None, _GOAL_HEIGHT * (2 if tall else 1)], GAP
    )
    _draw_ranks(canvas, ranks, rules)
    canvas.text(_RANKS(), line, _TEXT_SIZE + 2)
    halves = (
        pictures.rows([None, None], GAP)
        if tall
        else pictures.columns([pictures.width * _ROUND_SHARE, None], GAP)
    )
    texts = ((_A_ROUND(), _ROUND_RULE()), (_A_WAR(), _WAR_RULE(rules.stake)))
    stages = []
    for box, (title, text) in zip(halves, texts, strict=True):
        draw_tile(canvas, box)
        stage, caption = box.inset(2 * GAP, GAP / 2).rows([None, _WORDS_HEIGHT])
        draw_titled(canvas, caption, title, text, _TITLE_SIZE, _TEXT_SIZE, align=CENTRE)
        stages.append(stage.rows([_ROOM_FOR_CROWN, None])[1])
    _draw_round(canvas, stages[0])
    _draw_war(canvas, stages[1], rules.stake)
    canvas.paragraph(_goal(rules), goal, _TEXT_SIZE)


def _draw_ranks(canvas: Canvas, box: Box, rules: Rules) -> None:
    suits = (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS)
    cards = [Card.of(rank, suits[rank % len(suits)]) for rank in range(rules.lowest_rank, ACE + 1)]
    if rules.jokers:
        cards.append(BLACK_JOKER)
    width = Spot.filling(box).width
    step = min(width * _WIDEST_RANK_STEP, (box.width - width) / (len(cards) - 1))
    for index, card in enumerate(cards):
        x = box.centre_x + (index - (len(cards) - 1) / 2) * step
        draw_card(canvas, face_of(canvas, card), Spot(x, box.centre_y, width))


def _card_width(box: Box, reach: float) -> float:
    """For a row whose outermost cards are centred `reach` widths from its middle."""
    under_a_crown = (box.height + 2 * _ROOM_FOR_CROWN) / (ASPECT + 2 * _CROWN)
    return min(Spot.filling(box).width, box.width / (2 * reach + 1), under_a_crown)


def _draw_round(canvas: Canvas, box: Box) -> None:
    width = _card_width(box, _PAIR_OFFSET)
    left = Spot(box.centre_x - width * _PAIR_OFFSET, box.centre_y, width)
    _draw_decider(canvas, _ROUND_PAIR[0], left, seat=0, wins=True)
    _draw_decider(canvas, _ROUND_PAIR[1], left.mirrored(box.centre_x), seat=1, wins=False)


def _draw_war(canvas: Canvas, box: Box, stake: int) -> None:
    """Each side's cards run from the tie, on the outside, to the two that decide it."""
    tie_reach = _PAIR_OFFSET + _DECIDER_STEP + (stake - 1) * _STAKE_STEP + _TIE_STEP
    width = _card_width(box, tie_reach)
    for seat, outwards in enumerate((-1, 1)):
        stakes = (_PAIR_OFFSET + _DECIDER_STEP + number * _STAKE_STEP for number in range(stake))
        decider, *face_down, tie = (
            Spot(box.centre_x + outwards * reach * width, box.centre_y, width)
            for reach in (_PAIR_OFFSET, *stakes, tie_reach)
        )
        draw_card(canvas, face_of(canvas, _TIED_PAIR[seat]), tie)
        for spot in reversed(face_down):
            draw_card(canvas, back_svg(COLOURS[seat]), spot)
        _draw_decider(canvas, _DECIDING_PAIR[seat], decider, seat, wins=seat == 1)


def _draw_decider(canvas: Canvas, card: Card, spot: Spot, seat: int, wins: bool) -> None:
    colour = livery_named(COLOURS[seat]).bright
    draw_card(
        canvas, face_of(canvas, card), spot, lighting=Lighting(colour, glow=1) if wins else _BEATEN
    )
    if wins:
        side = spot.width * _CROWN
        crown = Box.around(spot.x, spot.box.y - side / 2, side, side)
        canvas.picture(artwork.icon("crown"), crown, canvas.theme.gold)
