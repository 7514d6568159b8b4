"""Run the tests on Windows Python, under Wine: `python -m tests.tools.wine FOLDER [PYTEST ARGS]`.

The first run sets up Python and Wine in FOLDER, which takes a few minutes. Later runs reuse them.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PYTHON = "3.12"
NEEDED = {
    "wine": "Debian's wine and wine64",
    "xvfb-run": "Debian's xvfb and xauth",
    "micromamba": "micromamba, to fetch Windows Python from conda-forge",
}
# numpy is left out, and with it Gymnasium: importing it aborts under Wine 8.
TEST_TOOLS = [
    "colorama",
    "hypothesis",
    "pillow",
    "pyte",
    "pytest",
    "pytest-asyncio",
    "pytest-textual-snapshot",
    "pytest-xdist",
    "sokoenginepy",
]


def main(folder, pytest_arguments):
    if missing := [what for program, what in NEEDED.items() if not shutil.which(program)]:
        sys.exit(f"To run Windows Python here, first install {'; and '.join(missing)}.")
    python = folder / "python"
    environment = {
        **os.environ,
        "LANG": "C.UTF-8",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "WINEPATH": f"Z:{python}/Library/bin",
        "WINEPREFIX": str(folder / "prefix"),
    }
    ready = folder / "ready"
    if not ready.exists():
        install_python(python)
        ready.touch()
    install_game(python)
    # Wine's services keep the first command's pipes open, so that command gets none.
    script = 'wine winecfg -v win10 >/dev/null 2>&1; wine "$@" </dev/null'
    command = ["xvfb-run", "-a", "sh", "-c", script, "sh", python / "python.exe", "-m", "pytest"]
    command += pytest_arguments or ["-n", str(os.cpu_count() or 1)]
    # Windows Python cannot start here with a file as its output, so it always gets a pipe.
    pipe = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, env=environment, **pipe) as tests:
        for line in tests.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    return tests.returncode


def install_python(python):
    shutil.rmtree(python, ignore_errors=True)
    create = ["micromamba", "create", "-qy", "-p", python, "--platform", "win-64"]
    subprocess.run([*create, "-c", "conda-forge", f"python={PYTHON}"], check=True)
    for clashing in ("lib", "bin"):  # To Wine, `lib` and `Lib` are one name.
        shutil.rmtree(python / clashing, ignore_errors=True)
    # Wine 8 has neither WMI nor CopyFile2, and Python does without both if they are absent.
    (python / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)
    pip_install(python, ROOT, *TEST_TOOLS)
    patch = "import _winapi\ndel _winapi.CopyFile2\n"
    (python / "Lib" / "site-packages" / "sitecustomize.py").write_text(patch, encoding="utf-8")


def install_game(python):
    """Install the game as it stands now, for the tests that start it in another folder."""
    pip_install(python, "--upgrade", "--no-deps", ROOT)


def pip_install(python, *arguments):
    target = ["--target", python / "Lib" / "site-packages", "--no-compile"]
    platform = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary=:all:"]
    pip = [sys.executable, "-m", "pip", "install", "-q"]
    subprocess.run([*pip, *target, *platform, *arguments], check=True)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
