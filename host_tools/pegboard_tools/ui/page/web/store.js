// Keeps the board's flash in localStorage, a key for each file. The firmware checks its own saves,
// and keeps a damaged one aside, so damage to one key costs no other.

const PREFIX = "pegboard/";
const PREFERENCES = "pegboard-page/";
const LONGEST = 64_000; // a save has 40,000 at most. More is damage, and too slow to take in

function stored() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return new Map(keys.map((key) => [key, localStorage.getItem(key) ?? ""]));
}

/** @param {string} text */
const toHex = (text) =>
  Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, "0")).join("");
/** @param {string} hex */
const fromHex = (hex) =>
  new TextDecoder().decode(Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16)));

class Store {
  /** @type {Map<string, string | null> | null} */
  #seen = null; // the keys as this page last read or wrote them; null if it may not read them
  /** @type {Map<string, string | null>} */
  #owed = new Map(); // changes that could not be written yet
  #hasAsked = false;
  failing = false;

  /** The files, in hexadecimal. */
  load() {
    try {
      const files = [...stored()];
      this.#seen = new Map(Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX) || key.startsWith(PREFERENCES)));
      return Object.fromEntries(files.map(([key, text]) => [key.slice(PREFIX.length), toHex(text.slice(0, LONGEST))]));
    } catch {
      this.failing = true;
      return {};
    }
  }

  /** A setting of the page's own, which the firmware knows nothing of. @param {string} name */
  preference(name) {
    return this.#seen?.get(PREFERENCES + name) === "true";
  }

  /** @param {string} name @param {boolean} wanted */
  prefer(name, wanted) {
    this.#owed.set(PREFERENCES + name, String(wanted));
    this.#write();
  }

  /** Whether another page has saved since this one last did. Writing now would undo its work. */
  isOvertaken() {
    const seen = this.#seen;
    return seen !== null && [...stored()].some(([key, text]) => seen.get(key) !== text);
  }

  /** The keys that have gone, as when the site's data is cleared with the page open. */
  missing() {
    const seen = [...(this.#seen ?? [])];
    const present = seen.length ? Object.keys(localStorage) : [];
    return seen.filter(([key, text]) => text !== null && !present.includes(key));
  }

  /** Store these changes, and all that is missing. @param {Changes} changes */
  save(changes) {
    // Safari may otherwise delete it all. Firefox asks the player, so wait for something worth keeping.
    if (!this.#hasAsked && Object.keys(changes).some((name) => name.startsWith("records"))) {
      this.#hasAsked = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    for (const [key, text] of this.missing()) if (!this.#owed.has(key)) this.#owed.set(key, text);
    for (const [name, hex] of Object.entries(changes)) this.#owed.set(PREFIX + name, hex && fromHex(hex));
    this.#write();
  }

  #write() {
    const seen = this.#seen;
    if (!seen) return;
    // What grows goes first: if the store is full, a renamed file must keep its old place.
    /** @param {[string, string | null]} change */
    const growth = ([key, text]) => (text?.length ?? 0) - (seen.get(key)?.length ?? 0);
    try {
      for (const [key, text] of [...this.#owed].sort((a, b) => growth(b) - growth(a))) {
        if (text === null) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
        seen.set(key, text);
        this.#owed.delete(key);
      }
      this.failing = false;
    } catch {
      this.failing = true;
    }
  }
}

export const store = new Store();
