"""The records: the statistics, the medals and the history."""

from war.screens.book import Book
from war.screens.context import Context
from war.screens.records.history_page import HistoryPage
from war.screens.records.medals_page import MedalsPage
from war.screens.records.statistics_page import StatisticsPage
from war.ui.commands import Command

MEDALS_PAGE = 1


class Records(Book):
    heading = Command.STATISTICS.label
    colour = "purple"

    def __init__(self, context: Context, open_at: int = 0) -> None:
        super().__init__(
            context, [StatisticsPage(context), MedalsPage(context), HistoryPage(context)], open_at
        )

    def enter(self) -> None:
        self.session.games.save()
        self.session.keeper.refresh()
