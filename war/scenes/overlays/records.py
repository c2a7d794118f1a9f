"""The records: the statistics, the medals and the history, and the way to reset them."""

from dataclasses import dataclass

from war.play.commands import Action, Command, Request
from war.scenes.destinations import Ask, Destination
from war.scenes.overlays.book import Book
from war.scenes.overlays.history_page import HistoryPage
from war.scenes.overlays.medals_page import MedalsPage
from war.scenes.overlays.statistics_page import StatisticsPage
from war.scenes.stage import Stage
from war.text import records
from war.widgets.buttons import Button

MEDALS_PAGE = 1


class AskToReset(Request):
    pass


@dataclass(frozen=True)
class Reset(Request):
    everything: bool


_RESET_QUESTION = Ask(
    records.RESET_QUESTION,
    records.RESET_MEANS,
    records.KEEP_ALL,
    answers=((records.STATISTICS, Reset(False)), (records.RESET_EVERYTHING, Reset(True))),
)


class Records(Book):
    heading = Command.STATISTICS.label

    def __init__(self, stage: Stage, open_at: int = 0) -> None:
        super().__init__(
            stage, [StatisticsPage(stage), MedalsPage(stage), HistoryPage(stage)], open_at
        )

    def enter(self) -> None:
        self.session.refresh()

    def handle(self, action: Action) -> Destination | None:
        if action == AskToReset():
            return _RESET_QUESTION
        if isinstance(action, Reset):
            self.session.reset(action.everything)
        return super().handle(action)

    def foot_buttons(self) -> list[Button]:
        return [*super().foot_buttons(), Button(AskToReset(), records.RESET(), icon="reset")]
