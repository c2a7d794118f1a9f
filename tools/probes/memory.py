"""The most memory that the game has held, in megabytes, as it visits every rival's place."""

from pathlib import Path

from tools.baseline import FULL_HD, RESIZES, peak_megabytes
from tools.puppet import Puppet
from war.game.rivals import RIVALS
from war.screens import routes
from war.screens.destinations import Go
from war.system import sdl
from war.system.memory import tune_for_play


def _watch(puppet: Puppet, seconds: int) -> None:
    """One frame of each second, once all its pictures are made."""
    app = puppet.app
    for _ in range(seconds):
        puppet.wait(1)
        app.draw()
        while app.canvas.textures.stand_ins:
            app.canvas.textures.wait()
            app.draw()
        app.canvas.render()
        sdl.present(app.display.window)


def measure(folder: Path) -> dict[str, float]:
    """A game at each place, with its results and the ladder. Then the window is dragged about."""
    puppet = Puppet(folder, size=FULL_HD)
    tune_for_play()
    _watch(puppet, 1)
    puppet.app.finish_starting()
    for number, rival in enumerate(RIVALS, start=1):
        puppet.session.prefer("look", rival.face)
        puppet.session.deal(number, rival.choosing_table)
        routes.go(puppet.app.context, Go.BOARD)
        puppet.press("a")
        _watch(puppet, 5)
        puppet.finish()
        _watch(puppet, 2)
        puppet.press("g")
        _watch(puppet, 1)
    after_places = peak_megabytes()
    puppet.press("space", "a")
    for size in RESIZES:
        puppet.resize(size)
        _watch(puppet, 2)
    after_resizes = peak_megabytes()
    puppet.close()
    return {"after the places": after_places, "after resizes": after_resizes}
