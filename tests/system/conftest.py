import pygame
import pytest

from war.system.display import Display


@pytest.fixture
def display():
    display = Display((640, 480), vsync=False)
    pygame.event.clear()
    yield display
    display.close()
