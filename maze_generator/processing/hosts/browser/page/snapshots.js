// Python takes seconds to start. A snapshot of its memory, taken before any student's code has run,
// is kept in the browser for the next visit. If the browser refuses, that visit is only slower.

const DATABASE = "maze_generator";
const STORE = "snapshots";
const MOST_KEPT = 3; // of about 30 MB each
const PATIENCE = 5000; // milliseconds: a browser's database may never open

/** @param {IDBRequest} request @returns {Promise<any>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @template T @param {(store: IDBObjectStore) => Promise<T>} use @returns {Promise<T | undefined>} */
async function inStore(use) {
  try {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    /** @type {IDBDatabase} */
    const database = await new Promise((resolve, reject) => {
      resultOf(opening).then(resolve, reject);
      setTimeout(reject, PATIENCE);
    });
    const store = database.transaction(STORE, "readwrite").objectStore(STORE);
    return await use(store).finally(() => database.close());
  } catch {
    return undefined;
  }
}

/** @param {string} key names all that went into the snapshot @returns {Promise<Uint8Array | undefined>} */
export function keptSnapshot(key) {
  return inStore((store) => resultOf(store.get(key)));
}

/** @param {string} key @param {Uint8Array} memory */
export function keepSnapshot(key, memory) {
  return inStore(async (store) => {
    if ((await resultOf(store.count())) >= MOST_KEPT) store.clear();
    await resultOf(store.put(memory, key));
  });
}

export function forgetSnapshots() {
  return inStore((store) => resultOf(store.clear()));
}
