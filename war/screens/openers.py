"""Each makes one screen, and imports it only then, so that the title need not wait for it."""

from war.screens.context import Context
from war.screens.destinations import Destination
from war.screens.screen import Screen


def menu(context: Context) -> Screen:
    from war.screens.menu import Menu

    return Menu(context)


def set_up(context: Context) -> Screen:
    from war.screens.set_up.set_up import SetUp

    return SetUp(context)


def ladder(context: Context) -> Destination | None:
    from war.screens.ladder.ladder import open_ladder

    return open_ladder(context)


def childrens_game(context: Context) -> Screen:
    from war.screens.children.way_in import ChildrensWayIn

    return ChildrensWayIn(context)


def profiles(context: Context) -> Screen:
    from war.screens.profiles.profiles import ProfilesScreen

    return ProfilesScreen(context)


def records(context: Context) -> Screen:
    from war.screens.records.records import Records

    return Records(context)


def how_to_play(context: Context) -> Screen:
    from war.screens.help.help import Help

    return Help(context)


def options(context: Context) -> Screen:
    from war.screens.options import Options

    return Options(context)


def deal_entry(context: Context) -> Screen:
    from war.screens.deal_entry import DealEntry

    return DealEntry(context)
