import pytest

from sixten_tools.cli import main
from support.playing import PLAY


@pytest.fixture
def play(tmp_path, capsys, monkeypatch):
    """Runs a script in an empty folder, and gives the status, the output and the errors."""
    monkeypatch.chdir(tmp_path)

    def run(text, *options, encoding="utf-8"):
        (tmp_path / "steps.txt").write_bytes(text.encode(encoding))
        return main([*PLAY, "--script", "steps.txt", *options]), *capsys.readouterr()

    return run
