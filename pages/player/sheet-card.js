// The sheet as a list, with whether it is saved and the button that says he is ready.
import { card, h, live } from "../lib/dom.js";
import { keep, recall } from "../lib/storage.js";
import { counted, sentence, series } from "../lib/words.js";
import { action, checkbox, folded, labelled, row } from "../parts/controls.js";

/** @typedef {import("./page.js").Player} Player */
/** @typedef {import("./sheet.js").Unsent} Unsent */

/**
 * @param {SheetLine} line
 * @param {HTMLElement | false} [button]
 */
function lineNode(line, button = false) {
  const words = line.error ? line.written : line.understood;
  return h(
    "li",
    { class: line.kind },
    h(
      "div",
      {},
      h("span", { class: "line" }, line.kind === "ignored" ? `Not an order: ${words}` : words),
      h("p", { class: "problem" }, sentence(line.error)),
      h("p", { class: "warning" }, sentence(line.warning)),
    ),
    button,
  );
}

/**
 * @param {Player} player
 * @param {Unsent} unsent
 */
function unsentNode({ keeper }, unsent) {
  const words = {
    sending: "Saving…",
    offline: `Not sent yet. ${unsent.why} It is kept on this device, and will be sent when it can be.`,
    stale: "Not sent. The game has moved on, or your sheet was changed somewhere else, since you wrote this.",
    refused: unsent.why,
  };
  return h(
    "div",
    { class: unsent.state === "sending" ? "unsent saving" : "unsent" },
    h("p", {}, h("strong", {}, words[unsent.state])),
    unsent.lines.length > 0
      ? h(
          "ul",
          { class: "sheet" },
          unsent.lines.map((line) => lineNode(line)),
        )
      : h("pre", {}, unsent.text || "(no orders)"),
    unsent.state !== "sending" &&
      row(
        unsent.state === "stale" && action("Make this my sheet", () => keeper.insist()),
        action("Discard it", () => {
          keeper.discard();
        }),
      ),
  );
}

/**
 * @param {Player} player
 * @param {Sheet} sheet
 * @param {string} wanted
 */
function readiness({ keeper }, sheet, wanted) {
  if (sheet.ready)
    return h(
      "div",
      { class: "ready" },
      h("p", {}, h("strong", {}, "✓ You are ready.")),
      action("Take it back", () => keeper.save(sheet.text, false), {
        class: "quiet",
      }),
    );
  if (!wanted && sheet.lines.length === 0) return null;
  const hasOrders = sheet.lines.some((line) => line.kind === "order");
  return [
    h(
      "p",
      { class: "help" },
      sheet.lines.length > 0 && "This is saved. Say that you are ready when you have finished.",
    ),
    row(
      action(
        hasOrders || !wanted ? "I am ready" : "Ready, with no orders",
        () => keeper.save(sheet.text, true),
        { class: hasOrders || !wanted ? "primary" : "" },
      ),
    ),
  ];
}

/**
 * A sheet covers the rest of the turn, unless it ends with "wait".
 * @param {Player} player
 * @param {Sheet} sheet
 * @param {string[]} phases the later ones that take orders
 */
function askAgain({ keeper }, sheet, phases) {
  const wait = sheet.lines.find((line) => line.kind === "wait");
  const { node, input } = checkbox("Ask me again later this turn");
  input.checked = wait !== undefined;
  input.addEventListener("change", () => void (wait ? keeper.remove(wait) : keeper.add("wait")));
  const words = wait
    ? "You will be asked again once these orders have run."
    : `Otherwise this sheet is also your orders for ${series(phases)}.`;
  return h("div", { class: "field flag" }, node, h("p", { class: "help" }, words));
}

/**
 * @param {Player} player
 * @param {HTMLElement | false} [more] a way to add to it
 */
export function sheetCard(player, more = false) {
  const { game, keeper } = player;
  return live(
    () => ({
      sheet: game.view.sheet,
      unsent: keeper.unsent,
      wanted: game.view.wanted,
      later: game.view.later_phases,
    }),
    ({ sheet, unsent, wanted, later }) => {
      const remove = (/** @type {SheetLine} */ line) =>
        !unsent &&
        action("✕", () => keeper.remove(line), {
          class: "quiet",
          name: `Remove ${line.understood}`,
        });
      const left = sheet.balances.map(({ name, now, left }) =>
        h(
          "li",
          {},
          h("strong", {}, String(left)),
          ` ${name}`,
          left !== now && h("span", { class: "help" }, ` left of ${String(now)}`),
        ),
      );
      return card(
        sheet.next_turn ? "Your sheet for next turn" : "Your sheet",
        left.length > 0 && h("ul", { class: "balances", "aria-label": "What you have" }, left),
        sheet.balances.some((each) => each.left !== each.now) &&
          h(
            "p",
            { class: "help" },
            "This counts only your orders, and no income or upkeep that comes first.",
          ),
        sheet.lines.length === 0
          ? h("p", { class: "help" }, "There are no orders on it.")
          : h(
              "ul",
              {
                class: "sheet",
                "aria-label": `Saved: ${counted(sheet.lines.length, "line")}`,
              },
              sheet.lines.map((line) => lineNode(line, remove(line))),
            ),
        more,
        wanted === "orders" && later.length > 0 && !sheet.ready && !unsent && askAgain(player, sheet, later),
        h(
          "div",
          { role: "status", class: "stack tight" },
          unsent ? unsentNode(player, unsent) : readiness(player, sheet, wanted),
        ),
      );
    },
  );
}

/**
 * The sheet as text, for one who would rather type.
 * @param {Player} player
 * @returns {Part}
 */
export function sheetEditor({ game, keeper }) {
  const field = labelled(
    "Your whole sheet",
    h("textarea", { rows: 7, spellcheck: "false" }),
    "Write one order to a line, in your own words if you like.",
  );
  let typed = /** @type {{text: string, revision: number} | null} */ (recall("typed sheet"));
  const status = h("p", { class: "warning" });
  const update = () => {
    const text = typed?.text ?? keeper.text;
    if (field.input.value !== text) field.input.value = text;
    status.textContent = typed ? "What you have typed is not saved yet." : "";
  };
  const setTyped = (/** @type {typeof typed} */ latest) => {
    keep("typed sheet", (typed = latest));
    update();
  };
  field.input.addEventListener("input", () => {
    setTyped({
      text: field.input.value,
      revision: typed?.revision ?? keeper.unsent?.revision ?? game.view.sheet.revision,
    });
  });
  const save = async () => {
    const saving = keeper.save(field.input.value, false, typed?.revision);
    setTyped(null);
    await saving;
    const { lines = [], why = "" } = keeper.unsent ?? {};
    const errors = lines
      .filter((line) => line.error)
      .map((line) => (line.written ? `“${line.written}”: ${line.error}` : sentence(line.error)));
    field.complain(errors.length > 0 ? errors.join("\n") : why);
  };
  const node = folded(
    "Type your sheet instead",
    field.node,
    status,
    row(action("Save this text", save, { fields: { field } })),
  );
  node.open = typed !== null;
  return { node: h("div", { class: "card" }, node), update };
}
