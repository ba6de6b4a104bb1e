// What a player must do now, and by when.
import { card, group, h, live, liveList } from "../lib/dom.js";
import { capitalised, counted, outcome, series, timeLeft } from "../lib/words.js";
import { action, row } from "../parts/controls.js";
import { paperNode } from "../parts/papers.js";
import { battleCard } from "./battle.js";
import { hasUnreadLetter } from "./letters.js";
import { orderMenu } from "./orders.js";
import { questionCard } from "./questions.js";
import { sheetCard } from "./sheet-card.js";

/** @typedef {import("./page.js").Player} Player */

/** @param {PlayerView} view */
export function duties(view) {
  const questions = view.questions.filter((question) => question.awaited).length;
  const battles = view.battles.filter((battle) => battle.awaited);
  return [
    battles.some((battle) => !battle.result) && "fight your battle",
    battles.some((battle) => battle.result) && "confirm a result",
    questions > 0 && `answer ${questions === 1 ? "a question" : counted(questions, "question")}`,
    !view.sheet.ready && view.wanted === "orders" && "give your orders",
    !view.sheet.ready &&
      view.wanted === "one order" &&
      !view.on_arrival &&
      (view.compulsory ? "give one order" : "give one order, or pass"),
  ].flatMap((duty) => (duty ? [duty] : []));
}

/** @param {Player} player */
function headline({ game, open }) {
  const read = () => {
    const { view } = game;
    const due = view.deadline === null ? "" : timeLeft(view.deadline, game.now);
    if (view.over) return { words: "The game is over", more: outcome(view) };
    if (duties(view).length > 0)
      return {
        words: capitalised(series(duties(view))),
        more: due,
        isWanted: true,
      };
    if (view.on_arrival)
      return { words: "Give an order whenever you like", more: "It is carried out as soon as you send it." };
    return {
      words: "Nothing is wanted from you just now",
      more: "The game is waiting for others. This page keeps itself up to date.",
    };
  };
  const part = live(
    () => ({ ...read(), hasLetter: hasUnreadLetter(game.view) }),
    ({ words, more, isWanted, hasLetter }) =>
      h(
        "div",
        { class: isWanted ? "headline wanted" : "headline" },
        h("h2", {}, words),
        more && h("p", {}, more),
        hasLetter &&
          row(
            action("Read your new letter", () => {
              open("Letters");
            }),
          ),
      ),
  );
  part.node.setAttribute("aria-live", "polite");
  return part;
}

/**
 * The sheet is here whenever it needs him.
 * @param {Player} player
 * @returns {Part}
 */
function ordersPart(player) {
  const { game, keeper, open } = player;
  const ways = row(
    action(
      "Add orders",
      () => {
        open("Orders");
      },
      { class: "primary" },
    ),
    game.view.map &&
      action("Use the map", () => {
        open("Map");
      }),
  );
  const sheet = sheetCard(player, ways);
  const menu = orderMenu(player);
  const one = card("Choose one order", menu.node);
  return {
    node: h("div", { class: "live" }, one, sheet.node),
    update() {
      const {
        wanted,
        sheet: { ready, lines },
      } = game.view;
      one.hidden = wanted !== "one order" || ready;
      ways.hidden = wanted === "one order" || ready;
      ways.firstElementChild?.classList.toggle("primary", lines.length === 0);
      sheet.node.hidden = !wanted && lines.length === 0 && !keeper.unsent;
      sheet.update();
      if (!one.hidden) menu.update();
    },
  };
}

/** @param {Player} player */
export function todoTab(player) {
  const { game, open } = player;
  const news = live(
    () => game.view.news,
    (paper) =>
      card(
        "The latest news",
        paper.blocks.length > 0 && paperNode(paper),
        row(
          action("Read your whole report", () => {
            open("Report");
          }),
        ),
      ),
  );
  return group(
    "columns",
    group(
      "stack",
      headline(player),
      liveList(
        () => game.view.battles,
        (battle) => battleCard(player, battle),
      ),
      liveList(
        () => game.view.questions,
        (question) => questionCard(player, question),
      ),
      ordersPart(player),
    ),
    news,
  );
}
