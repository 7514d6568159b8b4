"""Build the site: `python -m assets.scripts.build_site [FOLDER]`. Needs node, npm and Pillow.

index.html, manifest.json, offline.js
BUILD/   the scripts, icons, licences.txt, and runtime.bin: Python, the libraries and the game
"""

from __future__ import annotations

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
import zipfile
from importlib.metadata import distributions
from pathlib import Path
from string import Template

from assets.scripts.icon import icons

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "assets" / "web"
MOST_GZIPPED = 12_000_000  # bytes

NPM_PACKAGES = {"pyodide": "314.0.8", "@xterm/xterm": "6.0.0", "@xterm/addon-webgl": "0.19.0"}
PYTHON_VERSION = "3.14"  # Pyodide's
# Not every host knows the type of an .mjs file, so modules are served as .js.
SCRIPTS = {
    "pyodide.js": "pyodide/pyodide.mjs",
    "pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    "xterm.js": "@xterm/xterm/lib/xterm.mjs",
    "xterm.css": "@xterm/xterm/css/xterm.css",
    "addon-webgl.js": "@xterm/addon-webgl/lib/addon-webgl.mjs",
}
AT_THE_TOP = ("index.html", "manifest.json", "offline.js")


def main(site: Path) -> None:
    if site.exists() and any(site.iterdir()) and not (site / "offline.js").exists():
        sys.exit(f"{site} holds something other than the site, so it is left as it is.")
    with tempfile.TemporaryDirectory() as scratch:
        npm, python = Path(scratch, "npm"), Path(scratch, "python")
        fetch_npm_packages(npm)
        fetch_libraries(python / "packages")
        licences = licences_text(npm, python / "packages")
        drop_unused(python / "packages")
        copy_game(python / "packages")
        shutil.unpack_archive(npm / "pyodide" / "python_stdlib.zip", python / "stdlib")
        precompile(npm, python)
        write_site(site, {**page_files(npm, python), "licences.txt": licences.encode("utf-8-sig")})
    size = gzipped_size(site)
    print(f"{site}: {size / 1e6:.2f} MB gzipped")
    if size > MOST_GZIPPED:
        sys.exit(f"That is more than the limit of {MOST_GZIPPED / 1e6:g} MB.")


def run(program: str, *arguments: str | Path, cwd: Path | None = None) -> str:
    """Return what a program prints."""
    path = shutil.which(program)
    if path is None:
        sys.exit(f"Building the site needs {program}.")
    command = [path, *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, cwd=cwd).stdout


def fetch_npm_packages(folder: Path) -> None:
    """Unpack each pinned package. `npm pack` runs none of its scripts, and writes no lock file."""
    folder.mkdir(parents=True)
    for name, version in NPM_PACKAGES.items():
        archive = run("npm", "pack", "--loglevel=error", f"{name}@{version}", cwd=folder).strip()
        with tarfile.open(folder / archive) as tar:
            tar.extraction_filter = getattr(tarfile, "data_filter", None)  # Python 3.11.4 has it.
            tar.extractall(folder)
        shutil.move(folder / "package", folder / name)


def fetch_libraries(folder: Path) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pure = "--only-binary=:all:", "--platform=any", f"--python-version={PYTHON_VERSION}"
    install = "-m", "pip", "install", "--quiet", "--no-compile", "--target", folder
    run(sys.executable, *install, *pure, *project["dependencies"])


def drop_unused(packages: Path) -> None:
    """Rich imports Pygments, but the game highlights no code, and the lexers are megabytes."""
    shutil.rmtree(packages / "bin", ignore_errors=True)
    for record in packages.glob("*.dist-info/RECORD"):
        record.unlink()
    for lexer in (packages / "pygments" / "lexers").glob("*.py"):
        if lexer.stem not in ("__init__", "_mapping", "special"):
            lexer.unlink()


def copy_game(packages: Path) -> None:
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "rodents_tui", packages / "rodents_tui", ignore=ignore)


def precompile(npm: Path, folder: Path) -> None:
    run("node", Path(__file__).with_name("precompile.mjs"), npm / "pyodide", folder)


def licences_text(npm: Path, packages: Path) -> str:
    """Return the licence of everything that the site carries."""
    pyodide = (
        f"Pyodide {NPM_PACKAGES['pyodide']}, whose source is at https://github.com/pyodide/pyodide"
    )
    files = {
        "Rodents": [ROOT / "LICENSE"],
        pyodide: [PAGE / "licences" / "pyodide.txt"],
        f"Python {PYTHON_VERSION}, which Pyodide contains": [PAGE / "licences" / "python.txt"],
    }
    for name, version in NPM_PACKAGES.items():
        if name != "pyodide":  # Its package has no licence file.
            files[f"{name} {version}"] = [npm / name / "LICENSE"]
    for library in sorted(distributions(path=[str(packages)]), key=lambda each: each.name):
        licences = [file for file in library.files or () if file.name.upper().startswith("LICEN")]
        if not licences:
            sys.exit(f"{library.name} has no licence file to carry.")
        files[f"{library.name} {library.version}"] = [packages / file for file in licences]
    return "\n\n".join(
        f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{path.read_text(encoding='utf-8')}"
        for title, paths in files.items()
        for path in paths
    )


def page_files(npm: Path, python: Path) -> dict[str, bytes]:
    """Return the content of each file of the site, by name."""
    files = {path.name: path.read_bytes() for path in PAGE.iterdir() if path.is_file()}
    files |= {name: (npm / source).read_bytes() for name, source in SCRIPTS.items()}
    return files | icons() | {"runtime.bin": pack_runtime(npm / "pyodide", python)}


def pack_runtime(pyodide: Path, python: Path) -> bytes:
    """Return the file that assets/web/python.js unpacks. It is gzipped, as not every host would."""
    stdlib = python / "python_stdlib.zip"
    with zipfile.ZipFile(stdlib, "w") as archive:  # Not compressed, so that importing is quick.
        for name, content in files_under(python / "stdlib").items():
            archive.writestr(zipfile.ZipInfo(name), content)
    parts = [pyodide / "pyodide.asm.wasm", pyodide / "pyodide-lock.json", stdlib]
    files = {path.name: path.read_bytes() for path in parts}
    files |= {f"packages/{name}": data for name, data in files_under(python / "packages").items()}
    index = json.dumps([(name, len(content)) for name, content in files.items()])
    return gzip.compress(b"".join([f"{index}\n".encode(), *files.values()]), mtime=0)


def write_site(site: Path, files: dict[str, bytes]) -> None:
    """Write the files, most of them into a folder that is named after all their content."""
    build = hashlib.sha256(b"".join(files[name] for name in sorted(files))).hexdigest()[:12]
    inner = sorted(name for name in files if name not in AT_THE_TOP)
    values = {
        "build": build,
        "files": json.dumps([f"{build}/{name}" for name in inner]),
        "runtime_size": len(files["runtime.bin"]),
    }
    shutil.rmtree(site, ignore_errors=True)
    (site / build).mkdir(parents=True)
    for name in inner:
        (site / build / name).write_bytes(files[name])
    for name in AT_THE_TOP:
        (site / name).write_text(Template(files[name].decode()).substitute(values), "utf-8")


def gzipped_size(site: Path) -> int:
    return sum(len(gzip.compress(content, 6)) for content in files_under(site).values())


def files_under(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "site")
