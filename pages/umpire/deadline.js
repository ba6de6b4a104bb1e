// This turn's deadline, and what happens at each.
import { card, group, h, live } from "../lib/dom.js";
import { timeLeft } from "../lib/words.js";
import { action, labelled, problemLine, row, toast } from "../parts/controls.js";

/** @typedef {import("../lib/game.js").Game<UmpireView>} Game */

const WAYS = {
  "when told": "Only when I say so",
  "when ready": "When everyone is ready",
  "at deadline": "When ready, or at the deadline",
};

/**
 * As a datetime-local input has it.
 * @param {number} time
 */
function localText(time) {
  const date = new Date(time * 1000);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/**
 * The same hour on the first later day that is still to come.
 * @param {number} deadline
 * @param {number} now
 */
function dayLater(deadline, now) {
  const date = new Date(deadline * 1000);
  do date.setDate(date.getDate() + 1);
  while (date.getTime() / 1000 <= now);
  return date.getTime() / 1000;
}

/**
 * @param {Game} game
 * @param {number | null} deadline
 * @param {boolean} isPaused
 */
function deadlineCard(game, deadline, isPaused) {
  const time = labelled(
    "Date and time",
    h("input", {
      type: "datetime-local",
      value: deadline === null ? null : localText(deadline),
    }),
    "In this device's time zone.",
  );
  const problem = problemLine();
  const change = (/** @type {string} */ label, /** @type {() => object | null} */ body, kind = "") =>
    action(
      label,
      async () => {
        const wanted = body();
        if (wanted) await game.change("PUT", "deadline", wanted);
      },
      { class: kind, problem, fields: { time } },
    );
  const typed = () => {
    if (!time.input.value) time.complain("Enter both the date and the time.");
    return time.input.value ? { time: Math.floor(new Date(time.input.value).getTime() / 1000) } : null;
  };
  return card(
    "This turn's deadline",
    h(
      "p",
      { role: "status" },
      isPaused ? "The clock is paused." : deadline === null ? "There is none." : timeLeft(deadline, game.now),
    ),
    time.node,
    problem,
    row(
      change("Set it", typed, "primary"),
      deadline !== null &&
        change("Extend by a day", () => ({
          time: dayLater(deadline, game.now),
          only_this_turn: true,
        })),
      change(isPaused ? "Resume" : "Pause", () => ({ paused: !isPaused })),
      deadline !== null && change("Remove it", () => ({ time: null })),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Omit<Schedule, "paused">} schedule
 */
function scheduleCard(game, schedule) {
  const number = (/** @type {string} */ label, /** @type {number} */ value, /** @type {string} */ help) =>
    labelled(label, h("input", { type: "text", inputmode: "numeric", value }), help);
  const fields = {
    runs: labelled(
      "The game runs on",
      h(
        "select",
        {},
        Object.entries(WAYS).map(([value, words]) =>
          h("option", { value, selected: value === schedule.runs }, words),
        ),
      ),
      "At a deadline, a saved sheet counts as it stands, and anyone with none gets default orders.",
    ),
    every_days: number(
      "Days between deadlines",
      schedule.every_days,
      "Each new turn gets the next one, at the same hour. With 0 you set each yourself.",
    ),
    remind_hours: number(
      "Hours of warning",
      schedule.remind_hours,
      "Those who are still awaited are reminded so long before the deadline.",
    ),
    grace_minutes: number(
      "Minutes of grace",
      schedule.grace_minutes,
      "The game waits so long after the deadline before it runs by itself.",
    ),
  };
  const problem = problemLine();
  const save = async () => {
    await game.change(
      "PUT",
      "schedule",
      Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.input.value.trim()])),
    );
    toast("The schedule is saved.");
  };
  return card(
    "Every turn",
    Object.values(fields).map((field) => field.node),
    problem,
    row(action("Save the schedule", save, { class: "primary", problem, fields })),
  );
}

/** @param {Game} game */
export function deadlineTab(game) {
  return group(
    "columns",
    live(
      () => ({ time: game.view.deadline, isPaused: game.view.schedule.paused }),
      ({ time, isPaused }) => deadlineCard(game, time, isPaused),
    ),
    live(
      () => ({ ...game.view.schedule, paused: null }),
      (schedule) => scheduleCard(game, schedule),
    ),
  );
}
