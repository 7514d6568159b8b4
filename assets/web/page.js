// The page: it starts the game in a worker, and carries messages between that and the browser.

import { connectFiles, showCopied } from "./dialogs.js";
import { openTerminal } from "./terminal.js";
import { connectTouch } from "./touch.js";
import { takeTurn } from "./turn.js";

const element = (id) => document.getElementById(id);

/** Run the game. `cover(state, text, button)` puts a notice over it. */
export async function start(cover) {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    throw new Error("this browser is too old, or has WebAssembly switched off.");
  }
  const game = new Worker(new URL("game-worker.js", import.meta.url), { type: "module" });
  const send = (...message) => game.postMessage(message);
  let farewell = ["Everything is saved.", "Play again"];
  let terminal;
  let turn;
  let hasEnded = false;

  function end(...notice) {
    hasEnded = true;
    game.terminate();
    turn?.close();
    document.querySelector("dialog[open]")?.close();
    cover(...notice);
    element("again").focus();
  }

  function save() {
    document.body.dataset.isSaving = "";
    send("save");
  }

  const handlers = {
    ...connectFiles(send),
    write: (text) => terminal.write(text),
    copy: showCopied,
    mirror,
    saved: () => delete document.body.dataset.isSaving,
    ready() {
      cover("playing", "");
      terminal.focus();
      keepForOffline().catch(console.warn); // Only now, so that it does not slow the start.
    },
    ended: () => end("ended", ...farewell),
    failed: (reason) => end("failed", `The game stopped: ${reason}`),
  };
  game.onmessage = ({ data: [kind, ...values] }) => handlers[kind](...values);
  game.onerror = (event) => handlers.failed(event.message || "a script could not be loaded.");

  const runtime = await download(new URL("runtime.bin", import.meta.url), element("progress"));
  if (hasEnded) return;
  send("load", runtime); // Python starts meanwhile. It touches no saved file until "start".
  terminal = openTerminal(element("screen"));
  turn = await takeTurn({
    onWait: () => cover("loading", "Waiting for the game in another tab. If this lasts, close it."),
    onAsked() {
      farewell = ["The game has moved to another tab, with all your progress.", "Play here"];
      send("quit");
    },
  });
  if (hasEnded) return turn.close();
  cover("loading", "Starting…");
  send("start", terminal.cols, terminal.rows, takeCode());

  terminal.onData((typed) => send("input", typed));
  terminal.onResize(({ cols, rows }) => send("resize", cols, rows));
  connectTouch(terminal, element("screen"));
  addEventListener("hashchange", () => hasEnded ? location.reload() : send("link", takeCode()));
  // A tab that has been left may be closed without notice.
  addEventListener("blur", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
  document.addEventListener("close", () => terminal.focus(), { capture: true });
}

/** Fetch and decompress a file, moving a progress bar whose `max` is its size. */
async function download(url, bar) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(body).blob();
  } catch (error) {
    throw new Error(`${url.pathname} did not arrive whole (${error.message}).`);
  } finally {
    bar.removeAttribute("value");
  }
}

async function keepForOffline() {
  const registration = await navigator.serviceWorker?.register("offline.js");
  if (navigator.onLine) await registration?.update(); // The browser's own check may be minutes off.
}

/** Return the share code in the address, and remove it so that a reload does not open it again. */
function takeCode() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  return code;
}

/** Show lines to screen readers, which read out only the paragraphs that change. */
function mirror(...lines) {
  const region = element("mirror");
  while (region.children.length > lines.length) region.lastChild.remove();
  lines.forEach((line, index) => {
    const paragraph = region.children[index] ?? region.appendChild(document.createElement("p"));
    if (paragraph.textContent !== line) paragraph.textContent = line;
  });
}
