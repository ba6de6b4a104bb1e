// Reports and rulebooks, from the blocks that the server sends.
import { request } from "../lib/api.js";
import { fill, group, h, live } from "../lib/dom.js";
import { button, folded, labelled, loading } from "./controls.js";

const PHONE_COLUMNS = 42;
const FEWEST_SECTIONS_TO_LIST = 4;

/**
 * A picture that is shown as an image can run nothing.
 * @param {string} svg
 * @param {string} description
 */
export function image(svg, description) {
  return h("img", {
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
    alt: description,
  });
}

/**
 * On a phone, each row of a wide table becomes a card.
 * @param {TableBlock} block
 */
function table({ caption, columns, rows }) {
  const cells = (/** @type {number} */ index) => rows.map((row) => row[index] ?? "");
  const numeric = columns.map((_, index) => cells(index).every((cell) => /^[-+]?[\d,.]*%?$/.test(cell)));
  const width = (/** @type {string} */ name, /** @type {number} */ index) =>
    Math.max(
      ...name.split(" ").map((word) => word.length),
      ...cells(index).map((cell) => Math.min(cell.length, 16)),
    );
  const isWide = columns.reduce((total, name, index) => total + width(name, index) + 1, 0) > PHONE_COLUMNS;
  const heads = columns.map((name, index) =>
    h(name ? "th" : "td", { scope: name ? "col" : null, class: numeric[index] ? "number" : null }, name),
  );
  const body = rows.map((row) =>
    h(
      "tr",
      {},
      row.map((cell, index) =>
        h(
          "td",
          {
            class: numeric[index] ? "number" : null,
            "data-is": index > 0 ? (columns[index] ?? null) : null,
          },
          cell,
        ),
      ),
    ),
  );
  return h(
    "div",
    { class: "table", tabindex: isWide ? 0 : null },
    h(
      "table",
      { class: isWide ? "wide" : null },
      caption && h("caption", {}, caption),
      heads.length > 0 && h("thead", {}, h("tr", {}, heads)),
      h("tbody", {}, body),
    ),
  );
}

/** @param {Block} block */
function blockNode(block) {
  switch (block.type) {
    case "heading":
      return h(block.level === 1 ? "h2" : block.level === 2 ? "h3" : "h4", { tabindex: -1 }, block.text);
    case "paragraph":
      return h(
        "p",
        { class: block.aside ? "help" : null },
        block.lead && h("strong", {}, block.lead),
        block.text.slice(block.lead?.length ?? 0),
      );
    case "list":
      return h(
        "ul",
        {},
        block.items.map((item) => h("li", {}, item)),
      );
    case "table":
      return table(block);
    case "verbatim":
      return h("pre", {}, block.text);
    case "picture":
      return h("figure", {}, image(block.svg, block.caption || "The map"));
  }
}

/** @param {Paper | null} paper */
export function paperNode(paper) {
  if (!paper)
    return h("p", { class: "notice" }, "A rule has failed, so this cannot be shown. Tell the umpire.");
  const nodes = paper.blocks.map(blockNode);
  const sections = nodes.filter((node) => node.tagName === "H2");
  const contents = sections.map((section) =>
    button(
      section.textContent,
      () => {
        section.focus();
        section.scrollIntoView();
      },
      { class: "chip" },
    ),
  );
  return h(
    "div",
    { class: "paper" },
    paper.subtitle && h("p", { class: "subtitle" }, paper.subtitle),
    sections.length >= FEWEST_SECTIONS_TO_LIST && folded("Contents", h("div", { class: "chips" }, contents)),
    nodes,
  );
}

/** @param {string} route */
export function fetchedPaper(route) {
  return loading(async () => paperNode(/** @type {Paper} */ (await request("GET", route))));
}

/**
 * The latest report, or that of any earlier turn.
 * @param {import("../lib/game.js").Game<View>} game
 */
export function reportsTab(game) {
  const choice = labelled("Report", h("select"));
  const select = choice.input;
  const report = live(
    () => select.value || game.view.report,
    (chosen) => (typeof chosen === "string" ? fetchedPaper(`report?turn=${chosen}`) : paperNode(chosen)),
  );
  select.addEventListener("change", report.update);
  const turns = live(
    () => game.view.turn,
    (turn) => {
      const earlier = Array.from({ length: turn }, (_, back) => String(turn - 1 - back));
      const chosen = select.value;
      fill(
        select,
        h("option", { value: "" }, "The latest"),
        earlier.map((each) =>
          h(
            "option",
            { value: each, selected: each === chosen },
            each === "0" ? "The setup" : `Turn ${each}`,
          ),
        ),
      );
      return choice.node;
    },
  );
  return group("stack reading", turns, report);
}

export function rulesTab() {
  return group("stack reading", fetchedPaper("rules"));
}
