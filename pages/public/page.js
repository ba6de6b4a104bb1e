// The public page: the map, the standings and the news, on one screen for a projector.
import { card, group, h, live } from "../lib/dom.js";
import { outcome, timeLeft } from "../lib/words.js";
import { plainMap } from "../map/viewer.js";
import { paperNode } from "../parts/papers.js";
import { masthead } from "../parts/shell.js";

/**
 * Only each side's total, since the lines of the score would not be legible across a room.
 * @param {Paper | null} standings
 */
function totals(standings) {
  const table = standings?.blocks[0];
  if (table?.type !== "table") return null;
  const total = table.columns.indexOf("Total");
  const keep = (/** @type {string[]} */ cells) =>
    cells.filter((_, index) => total < 0 || index === 0 || index === total || table.columns[index] === "");
  return card(
    "Standings",
    paperNode({
      title: "",
      subtitle: "",
      blocks: [{ ...table, columns: keep(table.columns), rows: table.rows.map(keep) }],
    }),
  );
}

/**
 * What anyone may know.
 * @param {import("../lib/game.js").Game<View>} game
 */
export function noticeBoard(game) {
  const state = live(
    () =>
      game.view.over
        ? `The game is over. ${outcome(game.view)}`
        : game.view.deadline !== null && timeLeft(game.view.deadline, game.now),
    (words) => words && h("div", { class: "headline" }, h("p", {}, words)),
  );
  const news = live(
    () => game.view.news,
    (paper) =>
      card(
        "News",
        paper.blocks.length > 0 ? paperNode(paper) : h("p", { class: "help" }, "Nothing has happened yet."),
      ),
  );
  const side = group(
    "stack",
    state,
    live(() => game.view.standings, totals),
    news,
  );
  side.node.tabIndex = 0;
  return group("board", plainMap(game), side);
}

/**
 * @param {import("../lib/game.js").Game<View>} game
 * @returns {Part}
 */
export function publicPage(game) {
  document.title = game.view.title;
  const board = noticeBoard(game);
  return group(
    "shell public",
    masthead(game, () => game.view.title),
    { node: h("main", {}, board.node), update: board.update },
  );
}
