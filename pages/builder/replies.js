// Answering a question, and reading a battle's result. Players and the umpire do these alike.
import { h } from "../lib/dom.js";
import { action, openDialog, problemLine, row } from "../parts/controls.js";
import { Builder } from "./builder.js";

/** @param {string[]} lines */
export function promptNode(lines) {
  return h(
    "div",
    { class: "prompt" },
    lines.map((line) => h("p", {}, line)),
  );
}

/** @param {FiledResult} result */
export function resultNode(result) {
  return h(
    "div",
    { class: "result" },
    result.parts
      .map((part) => [
        h("h3", {}, `${part.title}, as ${result.by} filed it`),
        h(
          "dl",
          {},
          part.entries.flatMap(([label, value]) => [h("dt", {}, label), h("dd", {}, value)]),
        ),
      ])
      .flat(),
  );
}

/**
 * @param {Subject} subject
 * @param {string} label of its button
 * @param {(line: string) => unknown} send
 * @param {HTMLElement[]} others more buttons
 */
export function replyForm(subject, label, send, ...others) {
  const builder = new Builder(subject);
  const problem = problemLine();
  const finish = async () => {
    await send(await builder.line());
    builder.forget();
  };
  return h(
    "div",
    { class: "stack" },
    builder.fields,
    builder.outcome,
    problem,
    row(action(label, finish, { class: "primary", problem }), ...others),
  );
}

/**
 * A button for each order that may be given while a question is open.
 * @param {Subject} subject
 * @param {OrderEntry[]} orders
 * @param {(line: string) => unknown} send
 */
export function meanwhileButtons(subject, orders, send) {
  const open = (/** @type {OrderEntry} */ order) => {
    openDialog(order.title, (close) => [
      h("p", { class: "help" }, order.help),
      replyForm({ ...subject, name: order.name }, "Enter this", async (line) => {
        await send(line);
        close();
      }),
    ]);
  };
  return (
    orders.length > 0 &&
    row(
      ...orders.map((order) =>
        action(`${order.title}…`, () => {
          open(order);
        }),
      ),
    )
  );
}
