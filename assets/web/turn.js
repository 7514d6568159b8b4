// One tab plays at a time. Each holds the saved files in memory, so two would overwrite each other.
//
// The lock is an open connection to an empty database: a tab cannot raise its version until every
// other has closed it, and those others are told. Web Locks would do neither the telling nor work
// on a plain http host. The game's worker holds the connection, so the turn ends when that does.

const NAME = "rodents-tui turn";
const PATIENCE = 3000; // milliseconds

/**
 * Wait for this tab's turn, calling `onWait` if that takes long. `onAsked` is called when another
 * tab wants the turn, and `onLost` if one took it while this tab was cut off from storage.
 */
export async function takeTurn({ onWait, onAsked, onLost }) {
  const timer = setTimeout(onWait, PATIENCE);
  let held = await raiseVersion().finally(() => clearTimeout(timer));
  held.onversionchange = onAsked;

  return {
    version: () => held.version,
    /** Connect again after a failure, and throw unless the turn is still this tab's. */
    async renew() {
      held.close();
      const database = await takeTurnBack(held.version);
      if (!database) {
        onLost();
        throw new Error("another tab has the game.");
      }
      held = database;
      held.onversionchange = onAsked;
    },
  };
}

/** Return a new connection that holds the turn of that version, or null if there has been another. */
export async function takeTurnBack(version) {
  const { database, isRaised } = await open();
  // It is raised only if it had to be made anew, because the site's data was cleared.
  if (isRaised || database.version === version) return database;
  database.close();
  return null;
}

async function raiseVersion() {
  try {
    for (;;) {
      const { database: present } = await open();
      present.close();
      // With the time in it, no two turns have one version, even after the site's data is cleared.
      const { database, isRaised } = await open(Math.max(present.version + 1, Date.now()));
      if (isRaised) return database;
      database.close();
    }
  } catch (error) {
    if (error.name === "VersionError") return raiseVersion(); // Other tabs came first.
    throw new Error(`this browser does not let the page keep data (${error.message}).`);
  }
}

function open(version) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, version);
    let isRaised = false;
    request.onupgradeneeded = () => (isRaised = true);
    request.onsuccess = () => resolve({ database: request.result, isRaised });
    request.onerror = () => reject(request.error);
  });
}
