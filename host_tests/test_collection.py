"""pytest passes over some folders in silence, by their names alone."""

from fnmatch import fnmatch
from pathlib import Path


def test_no_folder_of_tests_is_passed_over(pytestconfig):
    here = Path(__file__).parent
    folders = {name for path in here.rglob("test_*.py") for name in path.relative_to(here).parts}
    skipped = pytestconfig.getini("norecursedirs")
    assert [name for name in folders if any(fnmatch(name, each) for each in skipped)] == []
