"""A private Speech Dispatcher, which speaks to no loudspeaker and keeps a record.

    with speech_server() as server:
        subprocess.Popen([..., "--speak"], env=os.environ | server.environment)
        server.wait_for("Round 1")
        server.sentences()

`with speech_server() as server, server.in_this_process():` serves a `Voice` made by the test.
Mark such tests `speech`.
"""

import importlib.util
import os
import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest

from tests.desktop import eventually, running

PROGRAMS = ("speech-dispatcher", "espeak-ng")
SETTINGS = """
AudioOutputMethod "alsa"
AudioALSADevice "null"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""


class SpeechServer:
    def __init__(self, folder):
        self.socket = folder / "socket"
        self.log = folder / "speech-dispatcher.log"
        self.process = None
        # A program with these variables speaks here: it finds no screen reader on the session's
        # bus, and starts no server of its own.
        self.environment = {
            "SPEECHD_ADDRESS": f"unix_socket:{self.socket}",
            "SPEECHD_CMD": shutil.which("false"),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }

    def sentences(self):
        """Every sentence that it has been given so far, in order."""
        return self._logged(r"Queueing message \|(.*)\| with priority")

    def wait_for(self, words, after=0):
        """The first sentence that holds `words`, leaving out the first `after` sentences."""

        def matching():
            return [sentence for sentence in self.sentences()[after:] if words in sentence]

        eventually(lambda: words if matching() else self.sentences()[after:], words)
        return matching()[0]

    def in_this_process(self):
        return mock.patch.dict(os.environ, self.environment)

    def voices(self):
        """The name of every voice that it has been asked to use so far."""
        return self._logged(r"DATA:\|SET SELF SYNTHESIS_VOICE (.*)")

    def _logged(self, pattern):
        return re.findall(pattern, self.log.read_text(encoding="utf-8", errors="replace"))


@contextmanager
def speech_server():
    missing = [name for name in PROGRAMS if not shutil.which(name)]
    if not importlib.util.find_spec("prism"):
        missing.append("prismatoid")
    if missing:
        (pytest.fail if os.environ.get("WAR_REQUIRE_SPEECH") else pytest.skip)(f"needs {missing}")
    # Not pytest's folder, whose path can be too long for a socket.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "speechd.conf").write_text(SETTINGS)
        server = SpeechServer(folder)
        with running(
            *("speech-dispatcher", "--run-single", "--timeout", "0", "--log-level", "5"),
            *("--config-dir", folder, "--log-dir", folder, "--pid-file", folder / "pid"),
            *("--communication-method", "unix_socket", "--socket-path", server.socket),
            env=os.environ | {"XDG_RUNTIME_DIR": name, "XDG_CACHE_HOME": name},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as server.process:
            eventually(server.socket.exists, True)
            yield server
