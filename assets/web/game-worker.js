// The worker that runs the app, which is rodents_tui/ui/browser/app.py.

import { linkToJobWorker } from "./job-link.js";
import { plain, reasonOf, startPython } from "./python.js";

const FOLDER = "/files"; // kept in IndexedDB, under this name
const ENVIRONMENT = {
  HOME: FOLDER,
  RODENTS_TUI_HOME: `${FOLDER}/.game`,
  TERM: "xterm-256color",
  COLORTERM: "truecolor",
  TEXTUAL_FPS: "120",
};

const post = (...message) => postMessage(message.map(plain));
const fail = (error) => post("failed", reasonOf(error));

// Messages are handled in order, and wait here until the app is ready for them.
let setReady;
let queue = new Promise((resolve) => (setReady = resolve));
let deliver;
let loading;

onmessage = ({ data: [kind, ...values] }) => {
  if (kind === "load") loading = load(...values);
  else if (kind === "start") loading.then((loaded) => run(loaded, ...values)).catch(fail);
  else queue = queue.then(() => deliver(kind, values)).catch(fail);
};

async function load(runtime) {
  const python = await startPython(runtime, ENVIRONMENT);
  python.pyimport("gc").disable(); // As in a terminal: until the first screen is up.
  return { python, runtime, BrowserApp: python.pyimport("rodents_tui.ui.browser.app").BrowserApp };
}

async function run({ python, runtime, BrowserApp }, columns, rows, code) {
  const keep = await mountFolder(python.FS, (error) => {
    app.receive("trouble", `This browser cannot keep your progress: ${reasonOf(error)}`);
  });
  const tab = {
    start_worker: (onReply, onEnd) => linkToJobWorker(python, runtime, onReply, onEnd),
    post(...message) {
      if (message[0] === "ready") setReady();
      if (message[0] === "saved") keep().then(() => post("saved"), console.error);
      else post(...message);
    },
  };
  const app = BrowserApp(tab, code);
  const limit = python.pyimport("rodents_tui.formats.limits").MAX_BYTES;

  deliver = async (kind, values) => {
    if (kind === "upload") {
      // One byte over the limit is enough for the game to refuse the file in its own words.
      const [name, file] = values;
      try {
        values = [name, python.toPy(await file.slice(0, limit + 1).arrayBuffer())];
      } catch (error) {
        [kind, values] = ["trouble", [`${name} cannot be read: ${error.message}`]];
      }
    }
    app.receive(kind, ...values);
  };

  const crash = await app.run_in_browser(columns, rows);
  await keep();
  if (crash) fail(crash);
  else post("ended");
}

/** Load the kept folder, which is then written back after each change. Return a way to force it. */
async function mountFolder(FS, onTrouble) {
  const { IDBFS } = FS.filesystems;
  const sync = (isLoading) =>
    new Promise((resolve, reject) => {
      FS.syncfs(isLoading, (error) => (error ? reject(error) : resolve()));
    });
  FS.mkdirTree(FOLDER);
  FS.mount(IDBFS, { autoPersist: true }, FOLDER);
  await sync(true);
  FS.chdir(FOLDER);
  // A file saved anywhere else would be gone after a reload, so such a save is refused.
  for (const elsewhere of ["/", "/tmp", "/home"]) FS.chmod(elsewhere, 0o555);

  // Left to itself, autoPersist ignores a failure, such as a full disk.
  const { syncfs } = IDBFS;
  IDBFS.syncfs = (mount, isLoading, done) =>
    syncfs(mount, isLoading, (error) => {
      if (error) onTrouble(error);
      done(error);
    });
  return () => sync(false);
}
