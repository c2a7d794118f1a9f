"""A profile's long lists are read before a frame needs them, and not on the loop's thread."""

import threading
from queue import SimpleQueue

from war.game.profile import Profile
from war.game.session import Session
from war.save.later import LaterList
from war.save.store import Store


def test_choosing_a_profile_has_its_history_read_on_another_thread(tmp_path):
    readers = SimpleQueue()
    history = LaterList(lambda: readers.put(threading.current_thread()) or ())
    session = Session(Store(tmp_path), {})
    session.switch_to(Profile(history=history))
    assert readers.get(timeout=10) is not threading.current_thread()
    session.close()
