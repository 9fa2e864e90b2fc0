// What a page keeps in the browser, since a phone reloads a tab whenever it likes.
// The form and the reader's place go in sessionStorage, which is the tab's own, and in
// localStorage, which a new tab starts from. A result may be too large for those, and goes in IndexedDB.
const byId = (id) => document.getElementById(id);

// recall returns what was kept under a key, or null. From then on no other tab can change that.
function recall(key) {
  try {
    if (sessionStorage.getItem(key) === null) sessionStorage.setItem(key, localStorage.getItem(key));
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null; // keep says so, once there is something to lose
  }
}

// keep stores a value, or with null forgets it.
function keep(key, value) {
  for (const storage of ["sessionStorage", "localStorage"]) {
    try {
      window[storage].setItem(key, null); // so that an older value never stands in for one that did not fit
      window[storage].setItem(key, JSON.stringify(value));
    } catch {
      byId("unkept").hidden = false;
    }
  }
}

// Only the newest results are kept. An older one is a press of Solve away.
const mostResults = 50;
let database;

// withResults runs a transaction, and resolves to the outcome of the request that its work returns.
async function withResults(mode, work) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("puzzlerunner", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("results").createIndex("time", "time");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  const transaction = (await database).transaction("results", mode);
  const request = work(transaction.objectStore("results"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  });
}

function recallResult(key) {
  return withResults("readonly", (results) => results.get(recall(`${key} result`) ?? key)).catch(() => null);
}

// keepResult stores a result, or with null forgets it. Each visit has its own entry, which no other tab replaces.
function keepResult(key, result) {
  const entry = `${key} ${performance.timeOrigin}`;
  keep(`${key} result`, entry);
  return withResults("readwrite", (results) => {
    if (!result) return results.delete(entry);
    results.put({ ...result, time: Date.now() }, entry);
    const oldestFirst = results.index("time").getAllKeys();
    oldestFirst.onsuccess = () => oldestFirst.result.slice(0, -mostResults).forEach((old) => results.delete(old));
    return oldestFirst;
  }).catch(() => (byId("unkept").hidden = false));
}
