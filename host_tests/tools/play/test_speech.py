"""`--speak`, with a voice that notes its line, and then talks until it is told to finish."""

import os
import shutil
import time
from contextlib import closing
from pathlib import Path

import pytest

from sixten_tools.play import speech
from support.playing import DEAL, WatchedSession, after, wait_until

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the voices are shell scripts")


@pytest.fixture
def install(tmp_path, monkeypatch):
    path = os.environ["PATH"]
    shell = shutil.which("sh")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    Path("spoken").touch()

    def install(name, ending=""):
        Path(name).write_text(f"#!{shell}\nPATH='{path}'\ncat >> spoken\n{ending}\n")
        Path(name).chmod(0o755)

    return install


@pytest.fixture
def session(install):
    install("say", "until rm finish 2>/dev/null; do sleep 0.02; done")
    session = WatchedSession()
    with closing(speech.Speech(session.on_warning)) as session.speech:
        session.keep_up()
        yield session


def spoken():
    return Path("spoken").read_text().splitlines()


def test_a_script_has_every_line_spoken(install, play):
    install("espeak-ng")
    status, out, error = play("a\na\nwait 500", "--speak")
    assert (status, error) == (0, "")
    assert spoken() == out.splitlines() == after(DEAL, 500).lines


def test_the_game_waits_for_the_voice(session):
    session.speech.say("An event.")
    wait_until(session.speech.is_behind)
    stopped_at = session.now
    for _ in range(5):
        time.sleep(0.01)
        session.keep_up()
    assert session.now == stopped_at
    Path("finish").touch()
    wait_until(lambda: session.now > stopped_at + 20, session.keep_up)


def test_a_press_stops_the_voice_and_drops_what_was_waiting(session):
    session.speech.say("One.")
    session.speech.say("Two.")
    wait_until(spoken)
    session.hold("down", 40)
    session.run(100)
    wait_until(lambda: len(spoken()) > 1)
    assert spoken() == ["One.", after("down").lines[-1]]


def test_a_game_that_cannot_wait_has_its_stale_lines_dropped(session):
    for line in ("One.", "Two.", "Three."):
        session.speech.say(line)
        wait_until(spoken)
        time.sleep(0.2)
    wait_until(lambda: len(spoken()) > 1)
    assert spoken() == ["One.", "Three."]


@pytest.mark.parametrize(
    ("ending", "reason"),
    [
        ("exit 3", "exited with 3"),
        ("echo 'error: no device' >&2", "no device"),
        ("sleep 99", "never finished"),
    ],
)
def test_a_voice_that_fails_is_named_once(install, play, monkeypatch, ending, reason):
    if "sleep" in ending:
        monkeypatch.setattr(speech, "_PATIENCE_SECONDS", 0.1)
        monkeypatch.setattr(speech, "_SLOWEST_LETTER_SECONDS", 0)
    install("espeak", ending)
    status, out, error = play("down\ndown", "--speak")
    assert (status, out.splitlines(), error.count("\n")) == (0, after("down down").lines, 1)
    assert "espeak failed" in error
    assert reason in error


def test_the_next_voice_takes_over_the_line(install, play):
    install("say", ": > spoken; exit 1")
    install("espeak")
    _, out, error = play("down", "--speak")
    assert "Trying espeak" in error
    assert spoken() == out.splitlines()


def test_with_no_voice_it_says_what_to_install(install, play):
    status, out, error = play("a", "--speak")
    assert (status, out) == (1, "")
    assert "espeak-ng" in error
