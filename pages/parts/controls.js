// Buttons, labelled inputs, dialogs and passing messages.
import { ApiError, messageOf } from "../lib/api.js";
import { fill, h, newId } from "../lib/dom.js";

/** @typedef {import("../lib/dom.js").Child} Child */

const TOAST_MS = 5000;
let toastTimer = 0;

/**
 * A message that passes, and that a screen reader reads out.
 * @param {Child[]} content
 */
export function toast(...content) {
  const place = document.getElementById("toast");
  if (!place) return;
  fill(place, h("p", {}, content));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(place), TOAST_MS);
}

/** Where a fault is told, beside what caused it. */
export function problemLine() {
  return h("p", { class: "problem", role: "alert", id: newId() });
}

/**
 * One that may be pressed again and again.
 * @param {Child | Child[]} label
 * @param {() => void} pressed
 * @param {Record<string, string | boolean>} [attributes]
 */
export function button(label, pressed, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", pressed);
  return element;
}

/**
 * One that does its work once, however it is tapped, and tells of a failure.
 * @param {Child | Child[]} label
 * @param {() => unknown} work
 * @param {{class?: string, name?: string, problem?: HTMLElement, fields?: Record<string, Labelled<HTMLElement>>}} [options]
 */
export function action(label, work, options = {}) {
  const element = h(
    "button",
    {
      type: "button",
      class: options.class ?? null,
      "aria-label": options.name ?? null,
    },
    label,
  );
  const run = async () => {
    element.setAttribute("aria-busy", "true");
    if (options.problem) fill(options.problem);
    for (const field of Object.values(options.fields ?? {})) field.complain("");
    try {
      await work();
    } catch (error) {
      const field = error instanceof ApiError ? options.fields?.[error.details.field ?? ""] : undefined;
      if (field) field.complain(messageOf(error));
      else if (options.problem?.isConnected) fill(options.problem, messageOf(error));
      else toast(messageOf(error));
    }
    element.removeAttribute("aria-busy");
  };
  // The second half of a double tap may land on a button that has just taken the first one's place.
  element.addEventListener("click", (event) => {
    if (event.detail < 2 && !element.hasAttribute("aria-busy")) void run();
  });
  return element;
}

/**
 * @template {HTMLElement} Input
 * @typedef {{node: HTMLElement, input: Input, complain: (words: string) => void}} Labelled
 */

/**
 * @template {HTMLElement} Input
 * @param {string} label
 * @param {Input} input
 * @param {string} [help]
 * @returns {Labelled<Input>}
 */
export function labelled(label, input, help = "") {
  const problem = problemLine();
  const hint = h("p", { class: "help", id: newId() }, help);
  input.id = newId();
  input.setAttribute("aria-describedby", `${hint.id} ${problem.id}`);
  return {
    node: h("div", { class: "field" }, h("label", { for: input.id }, label), hint, input, problem),
    input,
    complain(words) {
      fill(problem, words);
      input.setAttribute("aria-invalid", String(words !== ""));
    },
  };
}

/** @param {string} label */
export function checkbox(label) {
  const input = h("input", { type: "checkbox" });
  return { input, node: h("label", { class: "tick" }, input, label) };
}

/** @param {Child[]} buttons */
export function row(...buttons) {
  return h("div", { class: "row" }, buttons);
}

/**
 * The end of a form, which stays in sight however long the form is.
 * @param {Child[]} content
 */
export function footer(...content) {
  return h("div", { class: "footer stack tight" }, content);
}

/**
 * @param {string} summary
 * @param {(Child | Child[])[]} content
 */
export function folded(summary, ...content) {
  return h("details", {}, h("summary", {}, summary), ...content);
}

/**
 * @param {string} title
 * @param {(close: () => void) => Child | Child[]} draw
 */
export function openDialog(title, draw) {
  const heading = h("h2", { id: newId(), tabindex: -1, autofocus: true }, title);
  const dialog = h("dialog", { "aria-labelledby": heading.id });
  const close = () => {
    dialog.close();
  };
  dialog.addEventListener("close", () => {
    dialog.remove();
  });
  fill(
    dialog,
    h("header", {}, heading, action("Close", close, { class: "quiet" })),
    h("div", { class: "stack" }, draw(close)),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Stands in for something that has to be fetched.
 * @param {() => Promise<Child | Child[]>} load
 */
export function loading(load) {
  const node = h("div", { class: "live" });
  const attempt = async () => {
    fill(node, h("p", { class: "help", "aria-busy": "true" }, "Loading…"));
    try {
      fill(node, await load());
    } catch (error) {
      fill(
        node,
        h("p", { class: "problem", role: "alert" }, messageOf(error)),
        row(action("Try again", attempt)),
      );
    }
  };
  void attempt();
  return node;
}
