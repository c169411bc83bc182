import subprocess
import sys

from sixten_tools.build.compiler import compile_linked, compile_module
from sixten_tools.build.link.linker import link
from support.linking import MAIN, agreed_result, firmware

WITHOUT_COMPILER = """
import sys
sys.modules["mpy_cross"] = None
from sixten_tools.cli import main
sys.exit(main(sys.argv[1:]))
"""


def without_compiler(*arguments):
    command = [sys.executable, "-c", WITHOUT_COMPILER, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_without_mpy_cross_play_works_and_build_says_what_is_missing(tmp_path):
    (tmp_path / "script").write_text("wait 500\n")
    played = without_compiler("play", "--data", tmp_path / "data", "--script", tmp_path / "script")
    assert (played.returncode, played.stderr) == (0, "")
    assert "Sixten" in played.stdout
    built = without_compiler("build", tmp_path / "device")
    assert built.returncode == 1
    assert built.stderr.startswith("sixten: Building for a board needs mpy-cross")
    assert not list(tmp_path.glob("device/*"))


def test_the_commonest_names_take_one_byte():
    rare = "".join(f"def rare{n}(): return {n}\n" for n in range(200))
    calls = ", ".join([f"rare{n}()" for n in range(200)] + ["often()"] * 300)
    sources = firmware(f"{rare}def often(): return 1\ndef run(): return [{calls}]")
    assert sum(agreed_result(sources)) == 199 * 100 + 300
    module = link(sources, MAIN)["sixten_board.entry"]
    unordered = module.text[module.text.index("def ") :]
    assert len(compile_linked("m", module)) < len(compile_module("m", unordered)) - 250
