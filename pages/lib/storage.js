// What is typed is kept in the browser until the server has it, so that a reload loses nothing.
import { token } from "./api.js";

const prefix = `muster ${token.slice(0, 8)} `;

/**
 * @param {string} key
 * @returns {unknown} null if nothing is kept
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null to forget it
 */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {
    // A private window may refuse. The page still works, but only until it is closed.
  }
}
