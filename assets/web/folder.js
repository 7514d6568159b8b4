// The player's folder: it lives in memory, and Emscripten's IDBFS copies it to IndexedDB.

export const FOLDER = "/files"; // It is also the database's name, so it must never change.
const RETRY_AFTER = 3000; // milliseconds
const PATIENCE = 10_000; // milliseconds to wait for a new connection

/**
 * Load the folder, which is then written back after each change. Return a function that writes it
 * now. If a write fails, `onTrouble` is told once, and it is tried again until it succeeds. If
 * storage cannot be reached at all, `onCutOff` is given the files, for rescue.js.
 */
export async function mountFolder(FS, turn, { onTrouble, onCutOff }) {
  const { IDBFS } = FS.filesystems;
  const { syncfs } = IDBFS;
  let isConnected = true;
  let hasComplained = false;
  let lastWrite = Promise.resolve();
  let retry;

  function copy({ isLoading }) {
    return new Promise((resolve, reject) => {
      syncfs({ mountpoint: FOLDER }, isLoading, (error) => (error ? reject(error) : resolve()));
    });
  }

  async function reconnect() {
    const late = new Promise((_, reject) => {
      setTimeout(() => reject(new Error("its storage does not answer.")), PATIENCE);
    });
    try {
      await Promise.race([turn.renew(), late]); // The lock was cut off too.
    } catch (error) {
      const { DB_VERSION: version, DB_STORE_NAME: storeName } = IDBFS;
      onCutOff({ turnVersion: turn.version(), version, storeName, files: filesIn(IDBFS) });
      throw error;
    }
  }

  async function write() {
    try {
      if (!isConnected) await reconnect();
      isConnected = true;
      await copy({ isLoading: false });
      hasComplained = false;
    } catch (error) {
      // A phone may drop the connection of a tab in the background. IDBFS would keep the dead one.
      IDBFS.quit();
      isConnected = false;
      throw error;
    }
  }

  async function writeOrRetry() {
    clearTimeout(retry);
    try {
      await write().catch(write); // The second try has a new connection.
      return true;
    } catch (error) {
      if (!hasComplained) onTrouble(error);
      hasComplained = true;
      retry = setTimeout(keep, RETRY_AFTER);
      return false;
    }
  }

  /** Write the folder once any earlier write is over, and return whether it is now kept. */
  function keep() {
    lastWrite = lastWrite.then(writeOrRetry);
    return lastWrite;
  }

  // Nothing may be written before the folder is loaded: an empty one would erase what is kept.
  IDBFS.syncfs = (mount, isLoading, done) => done();
  FS.mkdirTree(FOLDER);
  FS.mount(IDBFS, { autoPersist: true }, FOLDER);
  await copy({ isLoading: true });
  IDBFS.syncfs = (mount, isLoading, done) => keep().then(() => done());

  FS.chdir(FOLDER);
  // A file saved anywhere else would be gone after a reload, so such a save is refused.
  for (const elsewhere of ["/", "/tmp", "/home"]) FS.chmod(elsewhere, 0o555);
  return keep;
}

/** Return each path of the folder, with the entry that IDBFS would store. Neither call waits. */
function filesIn(IDBFS) {
  const files = new Map();
  IDBFS.getLocalSet({ mountpoint: FOLDER }, (error, local) => {
    if (error) throw error;
    for (const path of Object.keys(local.entries)) {
      IDBFS.loadLocalEntry(path, (error, entry) => {
        if (error) throw error;
        files.set(path, entry);
      });
    }
  });
  return files;
}
