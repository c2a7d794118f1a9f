import gettext
import sys
from pathlib import Path

import pygame
import pytest

from war.asset_files import asset_path
from war.system.locales import preferred_locales
from war.text.language import ENGLISH, best_language


@pytest.fixture
def language_with(monkeypatch):
    def chosen(settings):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for setting in settings.split():
            monkeypatch.setenv(*setting.split("="))
        with monkeypatch.context() as linux:
            linux.setattr(sys, "platform", "linux")
            return best_language(code for code, _ in preferred_locales())

    return chosen


@pytest.mark.parametrize(
    "settings",
    [
        "",
        "LANG=en_US LANGUAGE=de",
        "LANG=en_US.UTF-8 LC_ALL=pl_PL",
        "LANG=de_DE LC_MESSAGES=fr_FR@euro",
        "LC_MESSAGES=fr_FR LC_ALL=uk_UA.UTF-8",
        "LANG=it_IT.UTF-8 LANGUAGE= LC_ALL=",
        "LANG=ja_JP LANGUAGE=ja:ko:pt_BR:es",
        "LANG=de_DE LC_ALL=C",
        "LANG=de_DE LANGUAGE=ja:C:ru",
    ],
)
def test_on_linux_the_language_is_the_one_that_gettext_would_choose(language_with, settings):
    chosen = language_with(settings)
    found = gettext.find("war", asset_path("locale"))
    assert chosen == (Path(found).parents[1].name if found else ENGLISH)


def test_english_is_not_passed_over_for_having_no_catalogue(language_with):
    assert language_with("LANGUAGE=en_GB:de") == ENGLISH


def test_elsewhere_sdl_is_asked(monkeypatch):
    locales = [{"language": "PT", "country": "BR"}, {"language": "en", "country": None}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert preferred_locales() == [("pt", "BR"), ("en", "")]
