// Start Python in a worker, from the runtime that assets/scripts/build_site.py packs.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

export async function startPython(runtime, env = {}) {
  const files = unpack(new Uint8Array(await runtime.arrayBuffer()));
  if (!WebAssembly.validate(files.get("pyodide.asm.wasm"))) {
    throw new Error("this browser lacks WebAssembly features that Python needs."); // It would hang.
  }
  // Pyodide fetches its own files. They are here already.
  self.fetch = async (url) => {
    const name = String(url).split("/").pop();
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files.get(name), { headers: { "Content-Type": type } });
  };
  const indexURL = new URL(".", import.meta.url).href;
  const python = await loadPyodide({ indexURL, createPyodideModule, env });
  for (const [path, content] of files) {
    if (path.startsWith("packages/")) {
      python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
      python.FS.writeFile(`/${path}`, content, { canOwn: true });
    }
  }
  python.runPython("import sys; sys.path[0] = '/packages'"); // In place of the current folder.
  return python;
}

/** The first line lists each file's name and size, in JSON. Their contents follow. */
function unpack(bytes) {
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(index.map(([name, size]) => [name, bytes.subarray(end, (end += size))]));
}

/** Log an error, and return the line of it that says what went wrong. */
export function reasonOf(error) {
  console.error(error);
  return String(error.message ?? error).trim().split("\n").pop();
}

/** Return a value from Python as one that can be posted: bytes become an array. */
export function plain(value) {
  return value?.toJs?.() ?? value;
}
