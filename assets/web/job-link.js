// The game's end of a job worker, for rodents_tui/jobs/web_worker.py.
//
// A busy worker reads no messages, and shared memory needs headers that a static host may not send.
// So each job gets a blob URL as its permit: revoking the URL cancels the job.

import { plain } from "./python.js";

export function linkToJobWorker(python, runtime, borrowedOnReply, borrowedOnEnd) {
  // Pyodide frees a Python argument when the call returns. A copy lasts.
  const [onReply, onEnd] = [borrowedOnReply.copy(), borrowedOnEnd.copy()];
  const permits = new Map();
  const worker = new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });

  function revoke(job) {
    if (permits.has(job)) URL.revokeObjectURL(permits.get(job));
    permits.delete(job);
  }

  worker.onmessage = ({ data: { job, reply, failure } }) => {
    if (failure) onEnd(`the solver stopped: ${failure}`);
    else if (reply) onReply(job, python.toPy(reply));
    else revoke(job);
  };
  worker.onerror = () => onEnd("the solver could not be loaded; try reloading the page");
  worker.postMessage({ runtime });

  return {
    send(job, request) {
      permits.set(job, URL.createObjectURL(new Blob()));
      worker.postMessage({ job, request: plain(request), permit: permits.get(job) });
    },
    cancel: revoke,
    terminate: () => worker.terminate(),
  };
}
