// Opens the page that the link is for.
import { token } from "./lib/api.js";
import { h } from "./lib/dom.js";
import { Game } from "./lib/game.js";
import { playerPage } from "./player/page.js";
import { publicPage } from "./public/page.js";
import { umpirePage } from "./umpire/page.js";

const root = document.getElementById("page") ?? document.body;

/**
 * @param {string} heading
 * @param {string} words
 */
function showOnly(heading, words) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  root.replaceChildren(h("main", { class: "alone" }, h("h1", {}, heading), h("p", {}, words)));
}

/**
 * @param {Game<View>} game
 * @returns {Part}
 */
function pageFor(game) {
  if (game.view.role === "player") return playerPage(/** @type {Game<PlayerView>} */ (game));
  if (game.view.role === "umpire") return umpirePage(/** @type {Game<UmpireView>} */ (game));
  return publicPage(game);
}

function start() {
  /** @type {Game<View>} */
  const game = new Game();
  /** @type {Part | null} */
  let page = null;
  game.listen(() => {
    if (game.isRevoked) {
      showOnly(
        "This link does not work",
        "It may have been cut short, or replaced. Ask the umpire for your link.",
      );
    } else if (!game.hasView) {
      showOnly("The game cannot be reached", `${game.trouble} This page keeps trying.`);
    } else {
      if (!page) root.replaceChildren((page = pageFor(game)).node);
      page.update();
    }
  });
  game.poll();
}

addEventListener("hashchange", () => {
  location.reload();
});
if (token) start();
else showOnly("Muster", "This is a wargame campaign. To take part, open the link that the umpire gave you.");
