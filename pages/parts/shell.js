// The frame of a player's or the umpire's page: its heading, and its tabs.
import { fill, h, live } from "../lib/dom.js";
import { button } from "./controls.js";

/** @typedef {{name: string, icon: keyof typeof ICONS, make: () => Part, badge?: () => number}} Tab */

const ICONS = {
  flag: "M6 21V4h12l-3 4 3 4H6",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  page: "M6 3h9l4 4v14H6zM9 11h7M9 15h7",
  letter: "M3 6h18v12H3zM3 7l9 7 9-7",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c0-8 16-8 16 0",
};

/** @param {keyof typeof ICONS} name */
function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  return fill(svg, path);
}

/**
 * @param {import("../lib/game.js").Game<View>} game
 * @param {() => string} who
 */
export function masthead(game, who) {
  const heading = live(
    () => ({ who: who(), title: game.view.title, moment: game.view.moment }),
    (now) => [
      h("h1", {}, now.who),
      h("p", {}, now.who !== now.title && h("span", {}, now.title), h("strong", {}, now.moment)),
    ],
  );
  const trouble = live(
    () => game.trouble,
    (words) => words && h("p", { class: "notice" }, `${words} What you see may be out of date.`),
  );
  trouble.node.setAttribute("role", "status");
  return {
    node: h("header", { class: "masthead" }, heading.node, trouble.node),
    update() {
      heading.update();
      trouble.update();
    },
  };
}

/**
 * Each tab is made when it is first opened, and then keeps what has been typed in it.
 * @param {import("../lib/game.js").Game<View>} game
 * @param {() => string} who
 * @param {Tab[]} tabs
 * @returns {Part & {open: (name: string) => void, current: () => string}}
 */
export function shell(game, who, tabs) {
  const top = masthead(game, who);
  const main = h("main", { tabindex: -1 });
  /** @type {Map<string, Part>} */
  const made = new Map();
  const links = tabs.map((tab) => {
    const badge = h("span", { class: "badge" });
    return {
      tab,
      badge,
      node: button([icon(tab.icon), tab.name, badge], () => {
        open(tab.name);
      }),
    };
  });

  function update() {
    top.update();
    const current = tabs.find((tab) => tab.name === history.state) ?? tabs[0];
    if (!current) return;
    const part = made.get(current.name) ?? current.make();
    made.set(current.name, part);
    if (main.firstChild !== part.node) fill(main, part.node);
    main.setAttribute("aria-label", current.name);
    part.update();
    for (const { tab, badge, node } of links) {
      const count = tab.badge?.() ?? 0;
      node.setAttribute("aria-current", tab === current ? "page" : "false");
      badge.textContent = count > 0 ? String(count) : "";
    }
    document.title = `${(tabs[0]?.badge?.() ?? 0) > 0 ? "● " : ""}${who()} · ${game.view.title}`;
  }

  /** @param {string} name */
  function open(name) {
    if (name !== history.state) history.pushState(name, "");
    update();
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  }

  addEventListener("popstate", update);
  const nav = h(
    "nav",
    { class: "tabs", "aria-label": "Sections" },
    links.map((link) => link.node),
  );
  return {
    node: h("div", { class: "shell" }, top.node, nav, main),
    update,
    open,
    current: () => main.getAttribute("aria-label") ?? "",
  };
}
