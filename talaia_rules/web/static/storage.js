// What the browser keeps. Storage may be full, forbidden or spoilt, and the page works all the same.

const PREFIX = "talaia-rules:";

/** @param {() => Storage} area */
const store = (area) => ({
  /** @param {string} key @returns {any} */
  read(key) {
    try {
      return JSON.parse(area().getItem(PREFIX + key) ?? "null");
    } catch {
      return null;
    }
  },
  /** Returns whether the value was kept. Null removes it. @param {string} key @param {unknown} value */
  write(key, value) {
    try {
      if (value === null) area().removeItem(PREFIX + key);
      else area().setItem(PREFIX + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
  keys() {
    try {
      return Object.keys(area()).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
    } catch {
      return [];
    }
  },
});

export const browserStore = store(() => localStorage);
export const tabStore = store(() => sessionStorage);

/** @type {{ lang?: string, theme?: string, pace?: string, pauses?: string }} */
export const preferences = { ...browserStore.read("preferences") };

/** @param {keyof typeof preferences} key @param {string} value */
export function prefer(key, value) {
  preferences[key] = value;
  browserStore.write("preferences", preferences);
}

/** A whole number that cannot be guessed. */
export const randomNumber = () => Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
