"""An unsupported Python or system gets one message that says what is supported."""

import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from webapp import supported

PROJECT = Path(__file__).parents[1]
SUPPORTED = "Python 3.11 to 3.14 on Linux or macOS"


def test_the_metadata_states_the_same_versions():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    oldest, newest = supported.OLDEST[1], supported.NEWEST[1]
    assert project["requires-python"] == f">=3.{oldest},<3.{newest + 1}"
    listed = [line.rpartition(".")[2] for line in project["classifiers"] if "Python :: 3." in line]
    assert listed == [str(minor) for minor in range(oldest, newest + 1)]


@pytest.mark.parametrize("version", [(3, 10), (3, 15)])
def test_the_check_that_make_runs_refuses_another_python(monkeypatch, version):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (*version, 0))
        with pytest.raises(SystemExit, match=f"{SUPPORTED}, and this is Python 3.{version[1]}"):
            runpy.run_path(supported.__file__, run_name="__main__")


@pytest.mark.parametrize("command", ["webapp.cli.main doctor", "ingest.cli list"])
def test_on_windows_each_command_says_so_before_it_needs_a_unix_module(command):
    module, verb = command.split()
    script = (
        "import sys, click; sys.modules.update(fcntl=None, pwd=None, resource=None)\n"
        f"from {module} import main\n"
        f"sys.platform = 'win32'; main([{verb!r}])"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    assert all(words in result.stderr for words in (SUPPORTED, "WSL"))
