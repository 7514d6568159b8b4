// Carry the folder over a reload, for a page that can no longer reach storage.
//
// Once WebKit has dropped a page's connection to storage, only a reload brings another. The files
// wait in the history's entry, which a reload keeps, and are then stored as IDBFS would have.

import { FOLDER } from "./folder.js";
import { takeTurnBack } from "./turn.js";

export function reloadWith(folder) {
  history.replaceState({ ...history.state, folder }, "");
  location.reload();
}

/** Store the folder that was carried over, if any, unless another tab has played since. */
export async function storeCarriedFolder() {
  const { folder, ...state } = history.state ?? {};
  if (!folder) return;
  const turn = await takeTurnBack(folder.turnVersion);
  if (turn) {
    const database = await openFolder(folder.version, folder.storeName);
    await replaceFiles(database, folder.storeName, folder.files);
    database.close();
    turn.close();
  }
  history.replaceState(state, "");
}

function openFolder(version, storeName) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(FOLDER, version);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(storeName).createIndex("timestamp", "timestamp");
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function replaceFiles(database, storeName, files) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(storeName, "readwrite"); // It is all or nothing.
    const store = transaction.objectStore(storeName);
    store.clear();
    for (const [path, entry] of files) store.put(entry, path);
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
