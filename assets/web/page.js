// The page: it starts the game in a worker, and carries messages between that and the browser.

import { showCopied } from "./copying.js";
import { download } from "./download.js";
import { closeDialog, element, isTouch } from "./elements.js";
import { connectField } from "./field.js";
import { connectFiles } from "./files.js";
import { connectHistory, takeCode, takeRoom } from "./history.js";
import { mirror } from "./mirror.js";
import { connectPad } from "./pad.js";
import { connectPictures } from "./pictures.js";
import { connectPointer } from "./pointer.js";
import { reloadWith, storeCarriedFolder } from "./rescue.js";
import { gridOf, openTerminal } from "./terminal.js";

/** Run the game. `cover(state, text, button)` puts a notice over it. */
export async function start(cover) {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    throw new Error("this browser is too old, or has WebAssembly switched off.");
  }
  // A page that comes back from the back-forward cache has lost its worker. See "pagehide" below.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  await storeCarriedFolder();
  const runtime = await download(new URL("runtime.bin", import.meta.url), element("progress"));
  cover("loading", "Starting…");

  const game = new Worker(new URL("game-worker.js", import.meta.url), { type: "module" });
  const send = (...message) => game.postMessage(message);
  send("load", runtime);
  const terminal = openTerminal(element("terminal"), (grid) => send("resize", grid));

  function end(...notice) {
    game.terminate();
    closeDialog();
    cover(...notice);
    element("again").focus();
  }

  const handlers = {
    ...connectPictures(terminal, element("pictures")),
    ...connectPad(send),
    ...connectField(send, terminal),
    ...connectFiles(send),
    ...connectHistory(send),
    ...connectSaving(send),
    write: (text) => terminal.write(text),
    colours: (colours) => useColours(colours, terminal),
    copy: showCopied,
    mirror,
    ready() {
      cover("playing", "");
      terminal.focus();
      keepForOffline().catch(console.warn); // Only now, so that it does not slow the start.
    },
    cut_off(folder) {
      if (document.body.dataset.state === "ended") return; // Another tab has the game.
      end("loading", "Reconnecting…");
      reloadWith(folder);
    },
    waiting: () => cover("loading", "Waiting for the game in another tab. If this lasts, close it."),
    moved: () => end("ended", "The game has moved to another tab, with your progress.", "Play here"),
    ended: () => end("ended", "Everything is saved.", "Play again"),
    failed: (reason) => end("failed", `The game stopped: ${reason}`),
  };
  game.onmessage = ({ data: [kind, ...values] }) => handlers[kind](...values);
  game.onerror = (event) => handlers.failed(event.message || "a script could not be loaded.");
  // A worker that is merely frozen would block the next visit, and later write what is out of date.
  addEventListener("pagehide", () => game.terminate());

  connectPointer(send, terminal, element("screen"));
  terminal.onData((typed) => send("input", typed));
  send("start", { grid: gridOf(terminal), is_touch: isTouch, code: takeCode(), room: takeRoom() });
}

/** Have the game pause and save whenever the player turns away from it. */
function connectSaving(send) {
  function save() {
    document.body.dataset.isSaving = "";
    send("save");
  }

  // A tab that has been left may be closed without notice. On the way back, a save finds out
  // whether the connection to storage has lasted.
  for (const type of ["blur", "focus"]) addEventListener(type, save);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send("pause");
    save();
  });
  return {
    saved: () => delete document.body.dataset.isSaving,
    // Some browsers put this to the player as a question, so it waits for something to keep.
    won: () => navigator.storage?.persist?.().catch(console.warn),
  };
}

/** Give the page round the game the colours of its theme. */
function useColours({ scheme, ...colours }, terminal) {
  const { style } = document.documentElement;
  style.colorScheme = scheme;
  for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour);
  document.querySelector("meta[name=theme-color]").content = colours.paper;
  terminal.options.theme = { background: colours.paper };
}

async function keepForOffline() {
  const registration = await navigator.serviceWorker?.register("offline.js");
  if (navigator.onLine) await registration?.update(); // The browser's own check may be minutes off.
}
