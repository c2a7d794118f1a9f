"""The records: the statistics, the medals and the history, and the way to reset them."""

from dataclasses import dataclass

from war.screens import words
from war.screens.book import Book
from war.screens.context import Context
from war.screens.destinations import Destination
from war.screens.question import Ask, Question
from war.screens.records.history_page import HistoryPage
from war.screens.records.medals_page import MedalsPage
from war.screens.records.statistics_page import StatisticsPage
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request
from war.ui.widgets.buttons import Button

_RESET = Phrase("Reset")
_RESET_MEANS = Phrase(
    "“Statistics” clears the statistics, the records, the history and the tallies of games won. "
    "“Everything” also clears the medals, the ladder and the card backs won there. "
    "Options and unfinished games stay. This cannot be undone."
)
_KEEP_ALL = Phrase("Keep it all")
_RESET_EVERYTHING = Phrase("Everything", "what to reset")


MEDALS_PAGE = 1


class AskToReset(Request):
    pass


@dataclass(frozen=True)
class Reset(Request):
    everything: bool


_RESET_QUESTION = Ask(
    words.RESET_QUESTION,
    _RESET_MEANS,
    _KEEP_ALL,
    answers=((words.STATISTICS, Reset(False)), (_RESET_EVERYTHING, Reset(True))),
)


class Records(Book):
    heading = Command.STATISTICS.label

    def __init__(self, context: Context, open_at: int = 0) -> None:
        super().__init__(
            context, [StatisticsPage(context), MedalsPage(context), HistoryPage(context)], open_at
        )

    def enter(self) -> None:
        self.session.keeper.refresh()

    def handle(self, action: Action) -> Destination | None:
        if action == AskToReset():
            return Question(self.context, _RESET_QUESTION)
        if isinstance(action, Reset):
            self.session.reset(action.everything)
        return super().handle(action)

    def foot_buttons(self) -> list[Button]:
        return [*super().foot_buttons(), Button(AskToReset(), _RESET(), icon="reset")]
