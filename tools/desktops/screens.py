"""Two desktops, each on a virtual screen of its own: openbox for X11, and sway for Wayland."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame

from tools.desktops.processes import PATIENCE, running, wait_for

SCREEN = SCREEN_WIDTH, SCREEN_HEIGHT = 1920, 1080
BYTES_A_PIXEL = 4
SILENT = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
SWAY_CONFIG = """
xwayland disable
swaybg_command -
default_floating_border none
for_window [app_id=".*"] floating enable
output X11-1 mode {width}x{height} scale {scale}
"""


@dataclass(frozen=True)
class Window:
    """Measured in the screen's own pixels, whatever the scale."""

    title: str
    app_id: str
    left: int
    top: int
    width: int
    height: int


class Desktop:
    """A virtual screen with a keyboard and a mouse. Its programs end when `stack` closes."""

    def __init__(self, stack: ExitStack, screen: tuple[int, int] = SCREEN) -> None:
        self.stack = stack
        self.screen = screen
        self.picture: Path | None = None
        self.folder = Path(stack.enter_context(TemporaryDirectory()))
        self.environment = dict(os.environ, SDL_AUDIODRIVER="dummy")
        for name in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY"):
            self.environment.pop(name, None)
        shape = ("-screen", "0", "{}x{}x24".format(*screen))
        options = ("-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", str(self.folder))
        server = self.start("Xvfb", *shape, *options, stdout=subprocess.PIPE)
        assert server.stdout
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"

    def active_window(self) -> Window | None:
        raise NotImplementedError

    def start(self, *command: str, **options: Any) -> subprocess.Popen[bytes]:
        options.setdefault("env", self.environment)
        return self.stack.enter_context(running(*command, **options))

    def run(self, *command: str) -> str:
        done = subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE
        )
        return done.stdout.strip()

    def screenshot(self) -> pygame.Surface:
        # Xvfb keeps the screen in this file, after a header.
        memory = (self.folder / "Xvfb_screen0").read_bytes()
        screen = pygame.Surface(self.screen, depth=32)
        screen.get_buffer().write(memory[-screen.width * screen.height * BYTES_A_PIXEL :])
        return screen

    def keep_picture(self) -> None:
        """Save the screen as it is now, in place of any earlier picture."""
        if self.picture:
            self.picture.parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(self.screenshot(), self.picture)

    def press(self, *keys: str | int) -> None:
        """X's names for keys, or their codes."""
        self.run("xdotool", "key", *map(str, keys))

    def click(self, x: int, y: int) -> None:
        self.run("xdotool", "mousemove", "--sync", str(x), str(y), "click", "1")


class Openbox(Desktop):
    def __init__(
        self, stack: ExitStack, screen: tuple[int, int] = SCREEN, settings: str = ""
    ) -> None:
        """`settings` is the text of an rc.xml."""
        super().__init__(stack, screen)
        ready, settings_file = self.folder / "ready", self.folder / "rc.xml"
        settings_file.write_text(settings)
        options = ("--config-file", str(settings_file)) if settings else ()
        self.start("openbox", "--startup", f"touch {ready}", *options, **SILENT)
        wait_for("openbox", ready.exists)

    def active_window(self) -> Window | None:
        number = self.run("xdotool", "getactivewindow")
        if not number:
            # Wine's windows sometimes open without the focus.
            listed = self.run("xprop", "-root", "_NET_CLIENT_LIST")
            for waiting in re.findall(r"0x\w+", listed):
                self.run("xdotool", "windowactivate", waiting)
            return None
        # xdotool's own geometry counts the title bar twice.
        description = self.run("xwininfo", "-id", number)
        measures = dict(re.findall(r"^ +([\w -]+): +(-?\d+)$", description, re.MULTILINE))
        if not measures:  # It has just closed.
            return None
        return Window(
            title=self.run("xdotool", "getwindowname", number),
            app_id=self.run("xprop", "-id", number, "WM_CLASS"),
            left=int(measures["Absolute upper-left X"]),
            top=int(measures["Absolute upper-left Y"]),
            width=int(measures["Width"]),
            height=int(measures["Height"]),
        )


class Sway(Desktop):
    """sway is itself a window that fills the virtual screen, so the same keys and mouse work."""

    def __init__(self, stack: ExitStack, scale: int) -> None:
        super().__init__(stack)
        self.scale = scale
        config = self.folder / "sway.conf"
        config.write_text(SWAY_CONFIG.format(width=SCREEN_WIDTH, height=SCREEN_HEIGHT, scale=scale))
        self.environment |= {
            "XDG_RUNTIME_DIR": str(self.folder),
            "SWAYSOCK": str(self.folder / "sway.sock"),
            "WLR_BACKENDS": "x11",
            "WLR_RENDERER": "pixman",
        }
        account = {}
        if os.getuid() == 0:  # sway refuses to run as root, or in its group.
            account = {"user": "nobody", "group": "nogroup"}
            shutil.chown(self.folder, "nobody")
        self.start("sway", "--config", str(config), **account, **SILENT)
        wait_for(f"sway at scale {scale}", self._is_ready)
        self.environment |= {"WAYLAND_DISPLAY": "wayland-1", "SDL_VIDEODRIVER": "wayland"}

    def active_window(self) -> Window | None:
        for node in _nodes(self._ask("get_tree")):
            if node["focused"] and "app_id" in node:
                place = (node["rect"][name] * self.scale for name in ("x", "y", "width", "height"))
                return Window(node["name"], node["app_id"], *place)
        return None

    def _is_ready(self) -> bool:
        outputs = self._ask("get_outputs")
        return any(output["rect"]["width"] * self.scale == SCREEN_WIDTH for output in outputs)

    def _ask(self, question: str) -> Any:
        return json.loads(self.run("swaymsg", "--raw", "--type", question) or "{}")


def _nodes(tree: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for child in tree.get("nodes", []) + tree.get("floating_nodes", []):
        yield child
        yield from _nodes(child)
