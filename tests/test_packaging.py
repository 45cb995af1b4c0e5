import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib

import pytest

import letterloom
from samples import ROOT
from systems import linux_only

LINUX = ROOT / "packaging" / "linux"
METAINFO = LINUX / "local.letterloom.Letterloom.metainfo.xml"


def run_tool(name, *arguments, **options):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    return subprocess.run([name, *arguments], capture_output=True, text=True, **options)


def test_the_desktop_entry_is_valid():
    result = run_tool("desktop-file-validate", LINUX / "letterloom.desktop")
    assert (result.returncode, result.stdout) == (0, "")


def test_the_appstream_data_is_valid_and_names_this_version():
    result = run_tool("appstreamcli", "validate", "--no-net", METAINFO)
    assert result.returncode == 0, result.stdout
    assert f'version="{letterloom.__version__}"' in METAINFO.read_text()


def test_installing_registers_the_file_type(tmp_path):
    run_tool("update-mime-database", "-v")
    (tmp_path / "letterloom").touch(0o755)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"
    result = run_tool(
        "sh", LINUX / "install.sh", env={"XDG_DATA_HOME": str(tmp_path), "PATH": path}
    )
    assert result.returncode == 0, result.stderr
    assert "application/x-letterloom:*.loom" in (tmp_path / "mime" / "globs2").read_text()
    assert (
        run_tool("desktop-file-validate", tmp_path / "applications/letterloom.desktop").stdout == ""
    )


def test_every_dependency_is_pinned_and_credited():
    pinned = re.findall(r"^([\w-]+)==", (ROOT / "requirements.lock").read_text(), re.MULTILINE)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert {re.split("[<>=]", each)[0].lower() for each in project["dependencies"]} <= set(pinned)
    credits = (ROOT / "THIRD-PARTY.md").read_text("utf-8").lower()
    assert [name for name in pinned if name not in credits] == []


@linux_only("only there does Qt need system packages")
def test_bootstrap_prints_the_exact_command_for_a_user_who_is_not_root(monkeypatch, capsys):
    script = runpy.run_path(str(ROOT / "packaging" / "bootstrap.py"))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(shutil, "which", lambda name: name)
    with pytest.raises(SystemExit):
        script["install_system_packages"](["libnot-there9"])
    assert (
        "sudo apt-get install -y --no-install-recommends libnot-there9\n" in capsys.readouterr().err
    )


RUN_WITH_THIS_PYTHON = """
import runpy, sys
main = runpy.run_path(sys.argv[1])["main"]
main.__globals__.update(environment=lambda _: sys.executable, install_system_packages=list)
sys.exit(main(["run", "--version"]))
"""


def test_bootstrap_runs_its_own_clone_from_a_folder_with_an_accent(tmp_path):
    clone = tmp_path / "Élève"
    for name in ("editor", "resources", "packaging"):
        shutil.copytree(ROOT / name, clone / name)
    with (clone / "editor" / "letterloom" / "__init__.py").open("a") as file:
        file.write('__version__ = "of this clone"\n')
    (tmp_path / "argparse.py").write_text("raise SystemExit('a file of the user was run')")
    command = [sys.executable, "-P", "-c", RUN_WITH_THIS_PYTHON, clone / "packaging/bootstrap.py"]
    assert "of this clone" in subprocess.check_output(command, cwd=tmp_path, text=True)
