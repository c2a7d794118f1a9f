import pytest

from tests.screens.test_speech import Ear


@pytest.mark.parametrize("players", [("", None, None, None), ("Ann", "Bob", "Cy", "Di")], ids=str)
def test_speech_keeps_up_with_a_four_seat_war(launch, monkeypatch, players):
    ear = Ear()
    game = ear.game = launch(
        "9 A 2 3 4 / 9 2 3 4 5 / 5 2 3 4 5 / 6 2 3 4 5", voice=ear, speech=True, players=players
    )
    ear.hear_out()
    shown_at, remark = {}, game.app.narrator.remark

    def note(said):
        shown_at[said.words()] = ear.now
        remark(said)

    monkeypatch.setattr(game.app.narrator, "remark", note)
    game.press("space")
    game.settle()
    game.wait(8)
    tie = next(words for words in shown_at if "means war" in words)
    heard = next(said for said in ear.said if tie in said.text)
    assert heard.text.startswith(tie)
    assert heard.at - shown_at[tie] < 2
