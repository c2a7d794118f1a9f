"""The results: who won, and the story of the game."""

from functools import lru_cache
from typing import NamedTuple

from war.drawing.box import Box, Size
from war.drawing.canvas import Canvas
from war.drawing.card_art import face_svg
from war.drawing.card_painter import Spot, draw_back, draw_turning
from war.drawing.palette import GOLD, NIGHT, PAPER, SIDE_TEXT, Colour
from war.engine.cards import cards_in
from war.engine.rules import STANDARD
from war.engine.story import Story, story_of
from war.motion.cues import Cue
from war.motion.easing import ease_in_out, ease_out, lerp, overshoot, progress
from war.motion.timing import RESULTS_CELEBRATION, RESULTS_ENTRANCE
from war.play.commands import Action, Command
from war.play.playthrough import Playthrough
from war.scenes.footer import deal_button, draw_console, footer, title_button
from war.scenes.screen import Go, Scene, Stage
from war.table.backdrop import Mood
from war.table.layout import page
from war.table.particles import draw_confetti
from war.text import words
from war.text.side import Side
from war.widgets.buttons import Button, Style, button, in_row
from war.widgets.chart import draw_chart
from war.widgets.tiles import Tile, draw_tiles, statistic_tiles

_ENDINGS = {
    Side.PLAYER: ("VICTORY!", GOLD, Cue.VICTORY),
    Side.OPPONENT: ("DEFEAT", SIDE_TEXT[Side.OPPONENT], Cue.DEFEAT),
    None: ("DRAW", PAPER, Cue.DRAW),
}
_TROPHIES_PER_SIDE = 3


class _Layout(NamedTuple):
    headline: Box
    # The front card of the fan on the left; the one on the right mirrors it.
    trophies: Spot
    facts: Box
    remarks: Box
    chart: Box
    story: Box
    stats: Box


@lru_cache(maxsize=4)
def _layout(size: Size) -> _Layout:
    frame = page(size)
    rows = 2 if frame.tall else 1
    # This game's story is on the table. The figures for all games are in the console, below it.
    table, stats = frame.body.rows([None, 74 * rows - 8], gap=8)
    body = table.inset(0, 12).at_most(1120, 910 if frame.tall else 640)
    hero, chart, story = body.rows([436 if frame.tall else 262, None, 100 * rows - 8], gap=8)
    if frame.tall:
        cards, hero = hero.rows([190, None])
        trophies = Spot(cards.centre_x - 70, cards.centre_y - 10, 104)
    else:
        width = min(128, hero.width * 0.11)
        trophies = Spot(hero.x + width * 1.5, hero.centre_y - 30, width)
        hero = hero.inset(width * 2.1, 0)
    headline, facts, remarks = hero.rows([None, 36, 78])
    return _Layout(headline, trophies, facts, remarks, chart, story, stats.at_most(840))


class Results(Scene):
    def __init__(self, stage: Stage, playthrough: Playthrough, fanfare: bool) -> None:
        super().__init__(stage)
        assert playthrough.outcome
        self.playthrough = playthrough
        self.outcome = playthrough.outcome
        self._story = _story_tiles(story_of(playthrough.game), playthrough)
        self._facts = "  /  ".join(
            [
                words.counted(playthrough.cursor, "round").upper(),
                words.counted(playthrough.game.wars, "war").upper(),
                f"TIME {words.clock(playthrough.seconds)}",
            ]
        )
        self._length = (
            RESULTS_CELEBRATION if self.outcome.winner == Side.PLAYER else RESULTS_ENTRANCE
        )
        self._age = 0.0 if fanfare and not self.session.settings.reduced_motion else self._length
        self.session.reveal()
        if fanfare:
            stage.sound(_ENDINGS[self.outcome.winner][2])

    @property
    def window_title(self) -> str:
        return f"War - {words.verdict(self.outcome)}"

    @property
    def moving(self) -> bool:
        return self._age < self._length

    def step(self, seconds: float) -> Go | None:
        self._age += seconds
        return None

    def handle(self, action: Action) -> Go | None:
        return Go.REPLAY if action is Command.REPLAY else None

    def buttons(self, size: Size) -> list[Button]:
        frame, switches = page(size), self.stage.switches
        main = [button(Command.NEW_GAME, Style.PRIMARY), button(Command.REPLAY)]
        own = [*deal_button(self.playthrough.deal_number), button(Command.CHOOSE_DEAL, Style.QUIET)]
        return [
            *in_row(main, frame.button_rows[0]),
            *footer(frame, switches, own, [title_button(switches)]),
        ]

    def notice_area(self, size: Size) -> Box:
        return _layout(size).chart

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        won = self.outcome.winner == Side.PLAYER
        gloom = 0.0 if won else 0.3
        return Mood(
            centre_y=_layout(canvas.size).headline.centre_y / canvas.size[1],
            spin=3 * ease_out(progress(self._age + ahead, 0, self._length)) if won else 0,
            gloom=(gloom, gloom),
            conqueror=self.outcome.winner,
        )

    def draw(self, canvas: Canvas, ahead: float) -> None:
        layout, frame = _layout(canvas.size), page(canvas.size)
        age, winner = self._age + ahead, self.outcome.winner
        entrance = progress(age, 0, RESULTS_ENTRANCE)
        if winner == Side.PLAYER and age < self._length:
            text_height = layout.facts.height + layout.remarks.height
            draw_confetti(canvas, age, layout.facts.at_most(560)._replace(height=text_height))
        self._draw_trophies(canvas, layout.trophies, entrance)

        text, colour, _ = _ENDINGS[winner]
        landed = progress(entrance, 0, 0.35)
        if winner == Side.PLAYER:
            canvas.headline(text, layout.headline, 84, colour, lerp(0.3, 1, overshoot(landed)))
        else:
            canvas.headline(text, layout.headline.moved(0, -150 * (1 - landed**2)), 84, colour)
        canvas.letters(self._facts, layout.facts, 22)
        remarks = self._remarks()
        rows = layout.remarks.at_most(layout.remarks.width, 23 * len(remarks)).rows(
            [None] * len(remarks)
        )
        for (remark, colour), row in zip(remarks, rows, strict=True):
            canvas.text(remark, row, 18, colour)

        if not self.stage.notices.current:
            rounds = self.playthrough.cursor
            drawn = round(rounds * ease_in_out(entrance))
            canvas.part(draw_chart, layout.chart, self.playthrough.game, drawn, rounds)
        draw_tiles(canvas, self._story, layout.story, 2 if frame.tall else 4)
        draw_console(canvas, layout.stats.y - 8)
        stats = statistic_tiles(self.session.stats, self.playthrough.records)
        draw_tiles(canvas, stats, layout.stats, 3 if frame.tall else 6, ground=NIGHT)

    def _remarks(self) -> list[tuple[str, Colour]]:
        playthrough = self.playthrough
        explanation = words.explanation(self.outcome)
        if playthrough.game.rules != STANDARD and self.outcome.winner is not None:
            explanation = f"{explanation[:-1]}, under house rules."
        remarks = [(explanation, PAPER)]
        if playthrough.skipped:
            skipped = words.counted(playthrough.skipped, "skipped round")
            remarks.append((f"The time includes {skipped} at one second each.", PAPER))
        if playthrough.deal_number is None:
            remarks.append(("A game from your own cards does not count.", GOLD))
        elif playthrough.records:
            names = ", ".join(words.RECORD_NAMES[name].lower() for name in playthrough.records)
            remarks.append((f"New record: {names}!", GOLD))
        return remarks

    def _draw_trophies(self, canvas: Canvas, front: Spot, entrance: float) -> None:
        """Two fans: the best cards face up for a win, and otherwise backs."""
        four_colour = self.session.settings.four_colour
        winner = self.outcome.winner
        best = sorted(cards_in(b"".join(self.playthrough.position)), reverse=True)
        # Ace, King, Queen makes a better show than three Aces.
        trophies = [best[0::4][:_TROPHIES_PER_SIDE], best[1::4][:_TROPHIES_PER_SIDE]]
        middle, spread = canvas.size[0] / 2, overshoot(progress(entrance, 0.1, 0.5))
        for side, outwards in zip(Side, (-1, 1), strict=True):
            for behind, card in reversed(list(enumerate(trophies[side]))):
                reach = middle - front.x + behind * front.width * 0.36 * spread
                y = front.y + behind**2 * front.width * 0.05 * spread
                spot = Spot(
                    middle + outwards * reach, y, front.width, outwards * (4 + 11 * behind) * spread
                )
                if winner == Side.PLAYER:
                    turn = progress(entrance, 0.35 + 0.15 * behind, 0.3)
                    draw_turning(canvas, face_svg(card, four_colour), winner, spot, turn)
                else:
                    draw_back(canvas, side if winner is None else winner, spot)


def _story_tiles(story: Story, playthrough: Playthrough) -> list[Tile]:
    haul, war, low = story.biggest_haul, story.deepest_war, story.lowest_point
    tiles = [
        Tile("Biggest haul", words.NONE_YET, "nobody took a card"),
        Tile("Deepest war", words.NONE_YET, "there was no war"),
        Tile("Lead changes", f"{story.lead_changes:,}", "over the whole game"),
        Tile("Lowest point", words.NONE_YET, "nobody won"),
    ]
    if story.hauled_by is not None:
        taker = "you" if story.hauled_by == Side.PLAYER else "CPU"
        tiles[0] = Tile(
            "Biggest haul", f"{haul.value} CARDS", f"to {taker}, in round {haul.round:,}"
        )
    if war:
        record = "deepest_war" in playthrough.records
        ties = words.counted(war.value, "tie").upper()
        tiles[1] = Tile("Deepest war", ties, f"in round {war.round:,}", record)
    if low:
        assert playthrough.outcome
        label = "Your" if playthrough.outcome.winner == Side.PLAYER else "CPU’s"
        when = f"in round {low.round:,}" if low.round else "never fewer than at the deal"
        tiles[3] = Tile(f"{label} lowest point", words.counted(low.value, "card").upper(), when)
    return tiles
