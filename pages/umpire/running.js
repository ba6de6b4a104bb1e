// Running the game on, previewing that, and going back.
import { request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { series } from "../lib/words.js";
import { action, loading, openDialog, problemLine, row, toast } from "../parts/controls.js";

/** @typedef {import("../lib/game.js").Game<UmpireView>} Game */
/** @typedef {{news: {heading: string, text: string}[], moment: string}} Outcome */
/** @typedef {{defaults?: string[], all_defaults?: boolean}} Defaults */

/** @param {Outcome} outcome */
function newsNodes({ news, moment }) {
  return h(
    "div",
    { class: "paper" },
    news.flatMap(({ heading, text }, index) => [
      heading !== news[index - 1]?.heading && h("h3", {}, heading),
      h("p", {}, text),
    ]),
    news.length === 0 && h("p", { class: "help" }, "There is no news to show."),
    h("p", {}, h("strong", {}, `The game would then stand at ${moment}.`)),
  );
}

/**
 * @param {Game} game
 * @param {Defaults} [defaults]
 * @param {number} [step] at which he last looked
 */
export async function run(game, defaults = {}, step = game.view.step) {
  const { moment } = /** @type {Outcome} */ (await game.change("POST", "advance", { ...defaults, step }));
  toast(game.view.step === step ? "Nothing could run yet." : `The game has run on to ${moment}.`);
}

/**
 * @param {Game} game
 * @param {Defaults} [defaults]
 */
export function preview(game, defaults = {}) {
  const step = game.view.step;
  const news = (/** @type {boolean} */ secrets) =>
    loading(async () =>
      newsNodes(
        /** @type {Outcome} */ (
          await request("POST", "advance", {
            ...defaults,
            step,
            secrets,
            preview: true,
          })
        ),
      ),
    );
  openDialog("What would happen", (close) => {
    const place = h("div", {}, news(false));
    const problem = problemLine();
    const go = async () => {
      await run(game, defaults, step);
      close();
    };
    return [
      place,
      problem,
      row(
        action("Run it", go, { class: "primary", problem }),
        action("Show the secrets too", () => fill(place, news(true))),
      ),
    ];
  });
}

/**
 * @param {Game} game
 * @param {string} who
 * @param {Defaults} defaults
 */
export function offerDefaults(game, who, defaults) {
  const step = game.view.step;
  openDialog(`Go on without ${who}?`, (close) => {
    const problem = problemLine();
    const go = async () => {
      await run(game, defaults, step);
      close();
    };
    return [
      h(
        "p",
        {},
        "A sheet that has been saved counts as it stands. Otherwise the campaign's default orders and answers are given.",
      ),
      problem,
      row(
        action("Go on", go, { class: "primary", problem }),
        action("Preview", () => {
          close();
          preview(game, defaults);
        }),
      ),
    ];
  });
}

/**
 * @param {Game} game
 * @param {"undo" | "redo"} way
 */
export function offerRevision(game, way) {
  const step = game.view.step;
  const verb = way === "undo" ? "Undo" : "Redo";
  openDialog(verb, (close) =>
    loading(async () => {
      const { steps, moment } = /** @type {{steps: string[], moment: string}} */ (
        await request("POST", way, { step, preview: true })
      );
      const problem = problemLine();
      const go = async () => {
        await game.change("POST", way, { step });
        close();
        toast(`The game now stands at ${moment}.`);
      };
      return [
        h(
          "p",
          {},
          `This ${way === "undo" ? "takes back" : "puts back"} ${series(steps)}. The game will then stand at ${moment}.`,
        ),
        way === "undo" &&
          h(
            "p",
            { class: "help" },
            "Players may already have read what happened. The sheets that they have saved are kept.",
          ),
        problem,
        row(action(`${verb} it`, go, { class: "primary", problem })),
      ];
    }),
  );
}
