// A player's page.
import { toast } from "../parts/controls.js";
import { reportsTab, rulesTab } from "../parts/papers.js";
import { shell } from "../parts/shell.js";
import { hasUnreadLetter, lettersTab } from "./letters.js";
import { mapTab } from "./map.js";
import { ordersTab } from "./orders.js";
import { SheetKeeper } from "./sheet.js";
import { duties, todoTab } from "./todo.js";

/**
 * @typedef {object} Player What the parts of the page share.
 * @property {import("../lib/game.js").Game<PlayerView>} game
 * @property {SheetKeeper} keeper
 * @property {(tab: string) => void} open
 */

/**
 * @param {import("../lib/game.js").Game<PlayerView>} game
 * @returns {Part}
 */
export function playerPage(game) {
  const keeper = new SheetKeeper(game);
  /** @type {Player} */
  const player = {
    game,
    keeper,
    open: (tab) => {
      page.open(tab);
    },
  };
  const who = () => {
    const { side, player: name } = game.view;
    return name && name !== side ? `${side} (${name})` : side;
  };
  const page = shell(game, who, [
    {
      name: "To do",
      icon: "flag",
      make: () => todoTab(player),
      badge: () => duties(game.view).length,
    },
    {
      name: "Orders",
      icon: "list",
      make: () => ordersTab(player),
      badge: () => Number(!!keeper.unsent && keeper.unsent.state !== "sending"),
    },
    { name: "Map", icon: "map", make: () => mapTab(player) },
    { name: "Report", icon: "page", make: () => reportsTab(game) },
    {
      name: "Letters",
      icon: "letter",
      make: () => lettersTab(player),
      badge: () => Number(hasUnreadLetter(game.view)),
    },
    { name: "Rules", icon: "book", make: rulesTab },
  ]);
  let { moment } = game.view;
  let owed = duties(game.view).length;
  // Otherwise the next turn's empty sheet would look like the last one's, with its orders lost.
  const followTheGame = () => {
    const hasMovedOn = game.view.moment !== moment;
    if (hasMovedOn) toast(`The game has moved on to ${game.view.moment}.`);
    if ((hasMovedOn || duties(game.view).length < owed) && ["To do", "Orders"].includes(page.current()))
      scrollTo(0, 0);
    [moment, owed] = [game.view.moment, duties(game.view).length];
  };
  return {
    node: page.node,
    update() {
      page.update();
      followTheGame();
      keeper.retry();
    },
  };
}
