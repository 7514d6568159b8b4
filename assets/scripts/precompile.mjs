// Compile Python with Pyodide's own Python, since bytecode is good for one version only.
// Usage: node precompile.mjs PYODIDE_FOLDER FOLDER. Each .py in FOLDER is replaced by a .pyc.

import { pathToFileURL } from "node:url";

const [pyodide, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const python = await loadPyodide();
python.mountNodeFS("/sources", folder);
python.runPython(`
import py_compile
from pathlib import Path

for source in sorted(Path("/sources").rglob("*.py")):
    # Docstrings are a megabyte of the download. Pyodide reads its own, and the game keeps its asserts.
    is_kept_whole = {"pyodide", "_pyodide", "rodents_tui"} & set(source.parts)
    py_compile.compile(
        str(source),
        cfile=f"{source}c",
        dfile=str(source.relative_to("/sources")),
        doraise=True,
        optimize=0 if is_kept_whole else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
`);
