// The worker that runs jobs, one at a time. job-link.js says how one is cancelled.

import { plain, reasonOf, startPython } from "./python.js";

const CHECK_EVERY = 100; // milliseconds
const POLLS_PER_CLOCK = 256; // Python polls very often, and reading the clock is not free.
const SIGINT = 2;

let started;
let permit = null; // the running job's
let polls = 0;
let nextCheck = 0;

// Python polls element 0 of this for a signal, and raises KeyboardInterrupt on SIGINT.
const signals = {
  get 0() {
    if (++polls % POLLS_PER_CLOCK || !permit || performance.now() < nextCheck) return 0;
    nextCheck = performance.now() + CHECK_EVERY;
    if (isValid(permit)) return 0;
    permit = null;
    return SIGINT;
  },
  set 0(_) {},
};

onmessage = async ({ data }) => {
  try {
    if (data.runtime) await (started = start(data.runtime));
    else (await started)(data);
  } catch (error) {
    postMessage({ failure: reasonOf(error) });
  }
};

/** Start Python, and return the function that runs a job. */
async function start(runtime) {
  const python = await startPython(runtime);
  const { answer } = python.pyimport("rodents_tui.jobs.protocol");
  python.setInterruptBuffer(signals);

  return ({ job, request, permit: given }) => {
    if (!isValid(given)) return;
    permit = given;
    try {
      answer(python.toPy(request), (reply) => postMessage({ job, reply: plain(reply) }));
    } catch (error) {
      if (error.type !== "KeyboardInterrupt") throw error;
    } finally {
      permit = null;
    }
    postMessage({ job }); // It is over, and its permit can go.
  };
}

function isValid(url) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
