// The worker that runs the app, which is rodents_tui/ui/browser/app.py.

import { FOLDER, mountFolder } from "./folder.js";
import { linkToJobWorker } from "./job-link.js";
import { plain, reasonOf, startPython } from "./python.js";
import { takeTurn } from "./turn.js";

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

function enqueue(kind, ...values) {
  queue = queue.then(() => deliver(kind, values)).catch(fail);
}

onmessage = ({ data: [kind, ...values] }) => {
  if (kind === "load") loading = load(...values);
  else if (kind === "start") run(...values).catch(fail);
  else enqueue(kind, ...values);
};

async function load(runtime) {
  const python = await startPython(runtime, ENVIRONMENT);
  python.pyimport("gc").disable(); // As in a terminal: until the first screen is up.
  return { python, runtime, appFor: python.pyimport("rodents_tui.ui.browser.app").app_for };
}

async function run(visit) {
  const { python, runtime, appFor } = await loading;
  let ending = "ended";
  const turn = await takeTurn({
    onWait: () => post("waiting"),
    onLost: () => post("moved"),
    onAsked() {
      ending = "moved";
      enqueue("quit");
    },
  });
  const keep = await mountFolder(python.FS, turn, {
    onTrouble(error) {
      enqueue("trouble", `This browser cannot keep your progress: ${reasonOf(error)}`);
    },
    onCutOff: (folder) => post("cut_off", folder),
  });
  const tab = {
    start_worker: (onReply, onEnd) => linkToJobWorker(python, runtime, onReply, onEnd),
    post(...message) {
      if (message[0] === "ready") setReady();
      if (message[0] === "saved") keep().then((isKept) => isKept && post("saved"));
      else post(...message);
    },
  };
  const app = appFor(tab, python.toPy(visit));

  deliver = async (kind, values) => {
    if (kind === "upload") {
      const [name, file] = values;
      try {
        values = [name, await file.slice(0, app.most_to_upload(name)).arrayBuffer()];
      } catch (error) {
        [kind, values] = ["trouble", [`${name} cannot be read: ${error.message}`]];
      }
    }
    const message = python.toPy([kind, ...values]);
    app.receive(message);
    message.destroy();
  };

  const crash = await app.run_in_browser();
  const isKept = await keep();
  if (crash) fail(crash);
  else if (isKept) post(ending);
  else post("failed", "this browser could not keep your latest progress.");
}
