import json
import os
import shutil
import signal
import statistics
import subprocess
import sys
from pathlib import Path

import pytest

from war import __version__, simulate
from war.cli import main
from war.engine.cards import deal
from war.engine.rules import Pickup, Rules

CHECKOUT = Path(__file__).parent.parent
MAIN = str(CHECKOUT / "main.py")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def printed_json(capsys, *arguments):
    assert main(["simulate", "--json", *arguments]) == 0
    return json.loads(capsys.readouterr().out)


def run(*arguments, **options):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, timeout=60, **options
    )


def test_one_game_as_json(capsys):
    assert printed_json(capsys, "--cards", "9D 2C AH / 9S 5C 6C 7C KH", "--short", "forfeit") == {
        "winner": "opponent",
        "ending": "all-cards",
        "rounds": 1,
        "wars": 1,
        "player": [],
        "opponent": ["5C", "6C", "7C", "KH", "9S", "9D", "2C", "AH"],
    }


def test_one_game_in_words(capsys):
    main(["simulate", "--deal", "#18", "--pickup", "Player-First"])
    assert "loops, and would never end) after 195 rounds and 3 wars" in capsys.readouterr().out


def test_many_games_agree_with_the_same_games_one_by_one(capsys):
    games = [simulate.one_game(deal(n), Rules(pickup=Pickup.PLAYER_FIRST)) for n in range(1, 41)]
    ended = [game for game in games if game["ending"] != "loop"]
    lengths = [game["rounds"] for game in ended]
    assert len(ended) < len(games)
    assert printed_json(capsys, "--deal", "1", "--games", "40", "--pickup", "player-first") == {
        "games": 40,
        "player_wins": sum(game["winner"] == "player" for game in games),
        "opponent_wins": sum(game["winner"] == "opponent" for game in games),
        "loops": len(games) - len(ended),
        "exhausted": 0,
        "mean_rounds": pytest.approx(statistics.mean(lengths)),
        "median_rounds": statistics.median(lengths),
        "max_rounds": max(lengths),
        "mean_wars": pytest.approx(statistics.mean(game["wars"] for game in ended)),
    }


def test_only_loops_leave_the_lengths_null(capsys):
    figures = printed_json(capsys, "--deal", "18", "--games", "1", "--pickup", "player-first")
    assert (figures["loops"], figures["mean_rounds"], figures["max_rounds"]) == (1, None, None)


def test_the_report_names_the_longest_deal_and_its_histogram_holds_every_game():
    report = run(MAIN, "simulate", "--deal", "35000", "--games", "2,000")
    assert "1,531 rounds (deal 35628)" in report.stdout
    bars = report.stdout.partition("Games\n")[2].splitlines()
    assert sum(int(bar.split()[1].replace(",", "")) for bar in bars) == 2000
    assert report.stderr == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--deal", "0"], "out of range"),
        (["--deal", "seven"], "'seven'"),
        (["--cards", "AS ZZ / KD"], "'ZZ'"),
        (["--deal", "1", "--cards", "A / K"], "not allowed with"),
        (["--stake", "4"], "--stake"),
        (["--pickup", "random"], "winner-first"),
        (["--save-dir", MAIN], "is not a folder"),
        (["--full"], "unrecognized"),
        (["simulate", "--games", "1000001"], "from 1 to 1,000,000"),
        (["simulate", "--games", "0"], "from 1 to 1,000,000"),
        (["simulate", "--cards", "A / K", "--games", "2"], "cannot go with --cards"),
        (["simulate", "--deal", "999999999", "--games", "2"], "past the last deal"),
    ],
)
def test_a_bad_argument_exits_2_and_names_the_cause(capsys, arguments, cause):
    with pytest.raises(SystemExit) as exit_:
        main(arguments)
    assert exit_.value.code == 2
    assert cause in capsys.readouterr().err


def test_rule_flags_may_come_before_simulate(capsys):
    main(["--stake", "1", "simulate", "--deal", "1", "--json"])
    assert json.loads(capsys.readouterr().out)["rounds"] == 269


def test_version():
    assert run("-m", "war", "--version", cwd=CHECKOUT).stdout == f"War {__version__}\n"


def test_simulate_needs_no_pygame():
    assert "118 rounds" in run("-S", MAIN, "simulate", "--deal", "1").stdout


@posix_only
def test_simulate_shows_progress_on_a_terminal_and_ctrl_c_ends_it_cleanly():
    terminal, far_end = os.openpty()
    command = [sys.executable, MAIN, "simulate", "--games", "1000000"]
    with subprocess.Popen(command, stderr=far_end, start_new_session=True) as process:
        shown = os.read(terminal, 4096)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(timeout=30) == 130
    while b"Interrupted" not in shown:
        shown += os.read(terminal, 4096)
    os.close(terminal)
    os.close(far_end)
    assert b"of 1,000,000 games" in shown
    assert b"Traceback" not in shown


@pytest.mark.parametrize(
    ("pygame_source", "remedy"),
    [
        (None, 'pip install "pygame-ce'),
        ("", "pip uninstall -y pygame"),
        ("IS_CE = 1\nclass version: ver, vernum = '2.4.1', (2, 4, 1)", "pygame-ce 2.4.1"),
    ],
    ids=["none", "plain", "old"],
)
def test_the_wrong_pygame_gets_one_message_with_the_remedy(tmp_path, pygame_source, remedy):
    if pygame_source is not None:
        (tmp_path / "pygame.py").write_text(pygame_source)
    done = run("-S", MAIN, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 1
    assert remedy in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_message_and_no_hang(tmp_path):
    done = run(MAIN, "--save-dir", str(tmp_path), env={"XDG_RUNTIME_DIR": str(tmp_path)})
    assert done.returncode == 1
    assert done.stderr.startswith("War cannot open a window")
    assert len(done.stderr.splitlines()) == 1


@posix_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_runs_from_an_odd_path_and_a_signal_saves_and_quits(tmp_path, stop):
    home = tmp_path / "Мои игры 戦争"
    for name in ("war", "assets"):
        shutil.copytree(CHECKOUT / name, home / name)
    # Plays one round, and says so once it has been drawn.
    script = f"""if True:
        import sys; sys.path.insert(0, {str(home)!r})
        from war import app, cli
        open_devices = app.App.open_devices
        def play_a_round(game):
            open_devices(game)
            game.perform(app.Command.PLAY)
            game.frame(0.25)
            print(app.__file__, flush=True)
        app.App.open_devices = play_a_round
        sys.exit(cli.main(["--deal", "7", "--save-dir", {str(home / "сохранения")!r}]))
    """
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen([sys.executable, "-c", script], cwd="/", env=quiet, **pipes) as process:
        assert process.stdout.readline().startswith(str(home))
        process.send_signal(stop)
        assert process.communicate(timeout=30) == ("", "")
    assert process.returncode == 0
    game = json.loads((home / "сохранения" / "save.json").read_bytes())["game"]
    assert (game["deal"], game["round"]) == (7, 1)
