// Making elements. Text is only ever set as text, so nothing that a player writes can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

let lastId = 0;

export function newId() {
  return `id${String(++lastId)}`;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null>} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * Replaces all that is in it.
 * @template {Element} Kind
 * @param {Kind} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * A part that is drawn again only when its data changes, so that polling never disturbs what is being typed.
 * @template Data
 * @param {() => Data} read
 * @param {(data: Data) => Child | Child[]} draw
 * @returns {Part}
 */
export function live(read, draw) {
  const node = h("div", { class: "live", tabindex: -1 });
  /** @type {string | null} */
  let shown = null;
  const update = () => {
    const data = read();
    const key = JSON.stringify([data]);
    if (key === shown) return;
    shown = key;
    keepingFocus(node, () => fill(node, draw(data)));
  };
  return { node, update };
}

/**
 * A part for each item, which lasts as long as the item is the same.
 * @template Item
 * @param {() => Item[]} read
 * @param {(item: Item) => HTMLElement} draw
 * @returns {Part}
 */
export function liveList(read, draw) {
  const node = h("div", { class: "live", tabindex: -1 });
  /** @type {Map<string, HTMLElement>} */
  let drawn = new Map();
  const update = () => {
    drawn = new Map(
      read().map((item) => [JSON.stringify(item), drawn.get(JSON.stringify(item)) ?? draw(item)]),
    );
    arrange(node, [...drawn.values()]);
  };
  return { node, update };
}

/**
 * Makes these its children, without moving any that are in their places already.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function arrange(parent, children) {
  keepingFocus(parent, () => {
    for (const child of [...parent.children]) {
      if (!children.some((kept) => kept === child)) child.remove();
    }
    children.forEach((child, index) => {
      if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    });
  });
}

/**
 * If the change removes the focused control, the focus goes to one of the same name, or else to the container.
 * @param {HTMLElement} container
 * @param {() => unknown} change
 */
export function keepingFocus(container, change) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  change();
  if (!focused || focused.isConnected) return;
  const twin = [...container.querySelectorAll("button")].find(
    (each) => each.textContent === focused.textContent,
  );
  (twin ?? container).focus({ preventScroll: true });
}

/**
 * @param {string} className
 * @param {(Part | Child)[]} members
 * @returns {Part}
 */
export function group(className, ...members) {
  const parts = members.flatMap((member) =>
    member && typeof member === "object" && "update" in member ? [member] : [],
  );
  const nodes = members.map((member) =>
    member && typeof member === "object" && "update" in member ? member.node : member,
  );
  return {
    node: h("div", { class: className }, nodes),
    update: () => {
      for (const part of parts) part.update();
    },
  };
}

/**
 * @param {string} heading
 * @param {(Child | Child[])[]} children
 */
export function card(heading, ...children) {
  const id = newId();
  return h("section", { class: "card", "aria-labelledby": id }, h("h2", { id }, heading), ...children);
}
