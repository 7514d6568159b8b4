"""The project's checks. Plain `nox` runs what CI runs."""

import os
import re
import shutil
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path

import nox

nox.needs_version = ">=2025.2.9"
nox.options.sessions = ["check"]
nox.options.default_venv_backend = "venv"

ROOT = Path(__file__).resolve().parent
ICE = ROOT / "assets" / "ice"


@nox.session
def check(session: nox.Session) -> None:
    """Do all that lint, types, tests and install do, in one environment."""
    install_tools(session)
    # The other checks use one core each, so they run beside the tests, and print only a failure.
    with ThreadPoolExecutor(max_workers=1) as beside:
        others = [beside.submit(run, session) for run in (run_linters, run_mypy, try_packages)]
        run_tests(session)
    for other in others:
        other.result()  # This raises if that check failed.


@nox.session
def lint(session: nox.Session) -> None:
    """Check style, formatting and the direction of imports."""
    install_tools(session)
    run_linters(session)


@nox.session
def types(session: nox.Session) -> None:
    """Run strict mypy on the source, as it is on Linux and on Windows."""
    install_tools(session)
    run_mypy(session)


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests. Arguments after -- go to pytest."""
    install_tools(session)
    run_tests(session)


@nox.session(python="3.11")
def lowest(session: nox.Session) -> None:
    """Run the tests on the oldest Python, and the oldest version allowed of each dependency."""
    project = nox.project.load_toml(ROOT / "pyproject.toml")["project"]
    extras = project["optional-dependencies"].values()
    bounds = re.findall(r"([\w.-]+)>=([\d.]+)", " ".join(chain(project["dependencies"], *extras)))
    install_tools(session, *(f"{name}=={version}" for name, version in bounds))
    run_tests(session)


@nox.session
def windows(session: nox.Session) -> None:
    """Run the tests on Windows Python, under Wine. Arguments after -- go to pytest."""
    session.install("-e", ".")
    folder = session.cache_dir / "windows"
    session.run("python", "-m", "tests.tools.wine", str(folder), *session.posargs)


@nox.session
def install(session: nox.Session) -> None:
    """Build the game from its sdist and from a git URL, install it afresh, and try it."""
    install_tools(session)
    try_packages(session)


@nox.session
def audit(session: nox.Session) -> None:
    """Hold every campaign level to the gates. Arguments after -- go to `check`."""
    session.install("-e", ".")
    session.run("rodents-tui", "check", "campaign", "--audit", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Run the benchmarks: all of them, or those named after --."""
    install_tools(session)
    session.run("python", "-m", "tests.benchmarks", *session.posargs)


@nox.session
def pictures(session: nox.Session) -> None:
    """Remake the pictures in assets/ from the real game. Needs the DejaVu Sans Mono font."""
    install_tools(session)
    session.run("python", "-m", "assets.scripts.pictures")


@nox.session
def web(session: nox.Session) -> None:
    """Build site/, the game as static files for a browser. Needs node and npm."""
    session.install("-e", ".[pictures]")  # The icon is drawn by the game's own code.
    session.run("python", "-m", "assets.scripts.build_site")


@nox.session(requires=["web"])
def browser(session: nox.Session) -> None:
    """Play the site in Chromium. Arguments after -- go to pytest."""
    install_tools(session, "playwright")
    session.run("pytest", "tests/web/chromium", *session.posargs)


@nox.session(requires=["web"])
def other_browsers(session: nox.Session) -> None:
    """Play the site in Firefox and WebKit. Arguments after -- go to pytest."""
    install_tools(session, "selenium", "psutil")
    session.run("pytest", "tests/web/others", *session.posargs)


@nox.session(requires=["web"])
def bench_browser(session: nox.Session) -> None:
    """Measure the site's start and a key's cost in Chromium."""
    install_tools(session, "playwright")
    session.run("python", "-m", "tests.web.benchmark")


def install_tools(session: nox.Session, *others: str) -> None:
    # Each module is compiled once, when it is first imported. Many containers forbid keeping
    # bytecode, and then every process that a test starts would compile the whole game again.
    session.env["PYTHONDONTWRITEBYTECODE"] = ""
    session.install("--no-compile", "-e", ".[dev]", *others)


def run_linters(session: nox.Session) -> None:
    session.run("ruff", "check", ".", silent=True)
    session.run("ruff", "format", "--check", ".", silent=True)
    session.run("lint-imports", silent=True)


def run_mypy(session: nox.Session) -> None:
    for platform in ("linux", "win32"):
        # In one shared cache, each platform would discard what the other had found.
        cache = f".mypy_cache/{platform}"
        session.run("mypy", "--platform", platform, "--cache-dir", cache, silent=True)


def run_tests(session: nox.Session) -> None:
    # A test of a screen spends about half of its time waiting, so each core gets two workers.
    workers = min(2 * (os.cpu_count() or 1), 8)
    session.run("pytest", *(session.posargs or ["-n", str(workers), "--dist", "worksteal"]))


def try_packages(session: nox.Session) -> None:
    """Try the game as pip installs it. Wheels that hold the same files are tried only once."""
    with tempfile.TemporaryDirectory() as scratch:
        wheels = {files_in(wheel): wheel for wheel in build_wheels(session, Path(scratch))}
        for number, wheel in enumerate(wheels.values()):
            try_wheel(session, wheel, Path(scratch, f"venv{number}"))


def build_wheels(session: nox.Session, folder: Path) -> list[Path]:
    """Return the wheels that pip gets from the sdist and from a git URL."""
    # This builds the sdist, and then the wheel from the sdist.
    build = "python", "-m", "build", "--no-isolation"
    session.run(*build, "--outdir", str(folder / "sdist"), silent=True)
    if (ROOT / ".git").exists() and shutil.which("git"):
        pip_wheel = "pip", "wheel", "--no-deps", "--wheel-dir", str(folder / "git")
        session.run(*pip_wheel, f"git+{ROOT.as_uri()}", silent=True)
    else:
        session.warn("This is no git checkout, or git is absent, so a git URL is not tried.")
    return sorted(folder.glob("*/*.whl"))


def files_in(wheel: Path) -> frozenset[tuple[str, int]]:
    """Return the name and the checksum of each file in a wheel."""
    with zipfile.ZipFile(wheel) as archive:
        return frozenset((file.filename, file.CRC) for file in archive.infolist())


def try_wheel(session: nox.Session, wheel: Path, venv: Path) -> None:
    """Install a wheel and the example piece in an empty environment, and play there."""
    session.run("python", "-m", "venv", "--without-pip", str(venv))
    pip_install = "pip", "--python", str(venv), "install", "--no-compile"
    session.run(*pip_install, str(wheel), str(ICE), silent=True)
    game = venv / ("Scripts" if os.name == "nt" else "bin") / "rodents-tui"
    session.run("python", "-m", "tests.tools.try_installed", str(game), silent=True)
