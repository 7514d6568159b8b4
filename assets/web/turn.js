// One tab plays at a time. Each holds the saved files in memory, so two would overwrite each other.
//
// The lock is an open connection to an empty database: a tab cannot raise its version until every
// other has closed it, and those others are told. Web Locks would do neither the telling nor work
// on a plain http host.

const NAME = "rodents-tui turn";
const PATIENCE = 3000; // milliseconds

/** Wait for this tab's turn, and return something whose `close()` ends it. */
export async function takeTurn({ onWait, onAsked }) {
  const timer = setTimeout(onWait, PATIENCE);
  try {
    for (let version; ; ) {
      const { database, isRaised } = await open(version);
      if (isRaised) {
        database.onversionchange = onAsked;
        return database;
      }
      version = database.version + 1;
      database.close();
    }
  } catch (error) {
    if (error.name === "VersionError") return takeTurn({ onWait, onAsked }); // Others came first.
    throw new Error(`this browser does not let the page keep data (${error.message}).`);
  } finally {
    clearTimeout(timer);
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
