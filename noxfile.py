"""The project's checks. Plain `nox` runs what CI runs."""

import os
import re
import shutil
import tempfile
from itertools import chain
from pathlib import Path

import nox

nox.needs_version = ">=2025.2.9"
nox.options.sessions = ["lint", "types", "tests", "install"]
nox.options.default_venv_backend = "venv"

ROOT = Path(__file__).resolve().parent
ICE = ROOT / "assets" / "ice"


@nox.session
def lint(session: nox.Session) -> None:
    """Check style, formatting and the direction of imports."""
    session.install("-e", ".[dev]")
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("lint-imports")


@nox.session
def types(session: nox.Session) -> None:
    """Run strict mypy on the source, as it is on Linux and on Windows."""
    session.install("-e", ".[dev]")
    for platform in ("linux", "win32"):
        session.run("mypy", "--platform", platform)


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests. Arguments after -- go to pytest."""
    session.install("-e", ".[dev]")
    session.run("pytest", *(session.posargs or ["-n", "auto"]))


@nox.session(python="3.11")
def lowest(session: nox.Session) -> None:
    """Run the tests on the oldest Python, and the oldest version allowed of each dependency."""
    project = nox.project.load_toml(ROOT / "pyproject.toml")["project"]
    extras = project["optional-dependencies"].values()
    bounds = re.findall(r"([\w.-]+)>=([\d.]+)", " ".join(chain(project["dependencies"], *extras)))
    session.install("-e", ".[dev]", *(f"{name}=={version}" for name, version in bounds))
    session.run("pytest", *(session.posargs or ["-n", "auto"]))


@nox.session
def install(session: nox.Session) -> None:
    """Install the wheel, the sdist and a git URL, each afresh, and try the game from each."""
    session.install("build", "pyte")
    with tempfile.TemporaryDirectory() as scratch:
        dist = Path(scratch, "dist")
        session.run("python", "-m", "build", "--outdir", str(dist), silent=True)
        sources = [str(path) for path in sorted(dist.iterdir())]
        if (ROOT / ".git").exists() and shutil.which("git"):
            sources.append(f"git+{ROOT.as_uri()}")
        else:
            session.warn("This is no git checkout, or git is absent, so a git URL is not tried.")
        for number, source in enumerate(sources):
            venv = Path(scratch, f"venv{number}")
            scripts = venv / ("Scripts" if os.name == "nt" else "bin")
            session.run("python", "-m", "venv", str(venv))
            session.run(str(scripts / "pip"), "install", source, external=True, silent=True)
            session.run(str(scripts / "pip"), "install", str(ICE), external=True, silent=True)
            session.run("python", "-m", "tests.tools.try_installed", str(scripts / "rodents-tui"))


@nox.session
def audit(session: nox.Session) -> None:
    """Hold every campaign level to the gates. Arguments after -- go to `check`."""
    session.install("-e", ".")
    session.run("rodents-tui", "check", "campaign", "--audit", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Run the benchmarks: all of them, or those named after --."""
    session.install("-e", ".[dev]")
    session.run("python", "-m", "tests.benchmarks", *session.posargs)


@nox.session
def pictures(session: nox.Session) -> None:
    """Remake the pictures in assets/ from the real game. Needs the DejaVu Sans Mono font."""
    session.install("-e", ".[dev]")
    session.run("python", "-m", "tests.tools.pictures")


@nox.session
def web(session: nox.Session) -> None:
    """Build site/, the game as static files for a browser. Needs node and npm."""
    session.run("python", "-m", "tests.web.build")


@nox.session(requires=["web"])
def browser(session: nox.Session) -> None:
    """Play the site in Chromium. Arguments after -- go to pytest."""
    session.install("-e", ".[dev]", "playwright")
    session.run("pytest", "tests/web/chromium", *session.posargs)


@nox.session(requires=["web"])
def bench_browser(session: nox.Session) -> None:
    """Measure the site's start and a key's cost in Chromium."""
    session.install("-e", ".[dev]", "playwright")
    session.run("python", "-m", "tests.web.benchmark")
