// Small pieces of English, and times as the reader's own clock has them.

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} text */
export function sentence(text) {
  return text === "" || /[.?!]$/.test(text) ? capitalised(text) : `${capitalised(text)}.`;
}

/** @param {string[]} items */
export function series(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${String(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} time in seconds since 1970 */
export function dateAndTime(time) {
  return new Date(time * 1000).toLocaleString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

/**
 * @param {number} deadline
 * @param {number} now
 */
export function timeLeft(deadline, now) {
  const minutes = Math.ceil((deadline - now) / 60);
  if (minutes <= 0) return `The deadline was ${dateAndTime(deadline)}.`;
  const hours = Math.floor(minutes / 60);
  const left =
    hours >= 48
      ? counted(Math.floor(hours / 24), "day")
      : hours >= 2
        ? counted(hours, "hour")
        : counted(minutes, "minute");
  return `Due ${dateAndTime(deadline)}, in ${left}.`;
}

/** @param {CommonView} view */
export function outcome(view) {
  if (view.winners.length === 0) return "Nobody has won.";
  return `${series(view.winners)} ${view.winners.length === 1 ? "wins" : "win"}.`;
}
