// The umpire's page. It shows what the public may know, and a secret only when he asks for it.
import { group } from "../lib/dom.js";
import { action, openDialog, row } from "../parts/controls.js";
import { fetchedPaper, rulesTab } from "../parts/papers.js";
import { shell } from "../parts/shell.js";
import { noticeBoard } from "../public/page.js";
import { deadlineTab } from "./deadline.js";
import { peopleTab } from "./people.js";
import { dutyCount, todoTab } from "./todo.js";

function showSecrets() {
  openDialog("The umpire's report", () => fetchedPaper("report"));
}

/**
 * @param {import("../lib/game.js").Game<UmpireView>} game
 * @returns {Part}
 */
export function umpirePage(game) {
  return shell(game, () => "Umpire", [
    {
      name: "To do",
      icon: "flag",
      make: () => todoTab(game),
      badge: () => dutyCount(game.view),
    },
    { name: "Deadline", icon: "clock", make: () => deadlineTab(game) },
    { name: "People", icon: "person", make: () => peopleTab(game) },
    {
      name: "Game",
      icon: "map",
      make: () => group("stack", row(action("Show me every secret", showSecrets)), noticeBoard(game)),
    },
    { name: "Rules", icon: "book", make: rulesTab },
  ]);
}
