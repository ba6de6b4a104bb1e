// Clicking where each place is on a picture. It is written into one file with its page, so it imports nothing.

/**
 * @typedef {object} Given
 * @property {string} uri
 * @property {[number, number]} stored the picture's size before it is set upright
 * @property {[number, number]} size
 * @property {string} upright
 * @property {string} file
 * @property {string[]} columns
 * @property {string[][]} rows
 */

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
function part(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${id}.`);
}

/** @type {unknown} */
const parsed = JSON.parse(part("given", HTMLScriptElement).text);
const given = /** @type {Given} */ (parsed);
const { columns, rows } = given;
const map = part("map", SVGSVGElement);
const [X, Y] = [columnCalled("x"), columnCalled("y")];
let chosen = rows.findIndex((row) => !isPlaced(row));
let isSaved = true;

/** @param {string} name */
function columnCalled(name) {
  return columns.findIndex((column) => column.toLowerCase() === name);
}

/** @param {string[]} row */
function isPlaced(row) {
  return Boolean(row[X]) && Boolean(row[Y]);
}

/**
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
function dressed(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {string[]} row */
function pin(row) {
  const pixel = given.size[0] / map.getBoundingClientRect().width;
  const [x, y] = [Number(row[X]), Number(row[Y])];
  const made = (/** @type {string} */ tag) => document.createElementNS(map.namespaceURI, tag);
  const label = dressed(made("text"), { x, y: y - 9 * pixel, "font-size": 14 * pixel });
  label.textContent = row[0] ?? "";
  return [dressed(made("circle"), { cx: x, cy: y, r: 5 * pixel, "stroke-width": pixel }), label];
}

/**
 * @param {string} text
 * @param {() => void} act
 */
function action(text, act) {
  const button = document.createElement("button");
  button.textContent = text;
  button.addEventListener("click", () => {
    act();
    show();
  });
  return button;
}

/**
 * @param {string[]} row
 * @param {number} index
 */
function entry(row, index) {
  const name = row[0] ?? "";
  const choose = action(isPlaced(row) ? `${name} ✓` : name, () => (chosen = index));
  const remove = action("×", () => {
    rows.splice(index, 1);
    chosen = rows.findIndex((other) => !isPlaced(other));
    isSaved = false;
  });
  const item = document.createElement("li");
  item.append(
    dressed(choose, { "aria-pressed": String(index === chosen) }),
    dressed(remove, { "aria-label": `Remove ${name}` }),
  );
  return item;
}

function prompt() {
  if (rows.length === 0) return "Type a place's name below, and then click where it is.";
  const name = rows[chosen]?.[0];
  return name ? `Click where ${name} is.` : "Every place has its point. Choose one to move it, or save.";
}

function show() {
  part("prompt", HTMLElement).textContent = prompt();
  const list = part("places", HTMLElement);
  list.replaceChildren(...rows.map(entry));
  list.children[chosen]?.scrollIntoView({ block: "nearest" });
  part("pins", SVGGElement).replaceChildren(...rows.filter(isPlaced).flatMap(pin));
}

/**
 * A spreadsheet would run =1+1 and shorten 0104. Both it and Muster read ="0104" as that text.
 * @param {string} text
 */
function cell(text) {
  const quoted = (/** @type {string} */ inner) => `"${inner.replaceAll('"', '""')}"`;
  if (/^(?:[=+@]|-(?!\d+$)|0\d)/.test(text))
    return /[",;\n]/.test(text) ? quoted(`'${text}`) : `=${quoted(text)}`;
  return /[",;\n]/.test(text) ? quoted(text) : text;
}

map.addEventListener("click", (event) => {
  const row = rows[chosen];
  if (!row) return;
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM()?.inverse());
  row[X] = String(Math.round(point.x));
  row[Y] = String(Math.round(point.y));
  chosen = rows.findIndex((other) => !isPlaced(other));
  isSaved = false;
  show();
});

part("add", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  const input = part("name", HTMLInputElement);
  const name = input.value.trim();
  if (!name) return;
  chosen = rows.findIndex((row) => row[0]?.toLowerCase() === name.toLowerCase());
  if (chosen < 0) chosen = rows.push(columns.map((_, column) => (column === 0 ? name : ""))) - 1;
  input.value = "";
  show();
});

part("zoom", HTMLInputElement).addEventListener("input", () => {
  map.style.width = `${part("zoom", HTMLInputElement).value}%`;
  show();
});

part("save", HTMLButtonElement).addEventListener("click", () => {
  const text = [columns, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\uFEFF", text], { type: "text/csv" }));
  link.download = given.file;
  link.click();
  isSaved = true;
});

addEventListener("beforeunload", (event) => {
  if (!isSaved) event.preventDefault();
});

dressed(map, { viewBox: `0 0 ${given.size.join(" ")}` });
const [width, height] = given.stored;
dressed(part("picture", SVGImageElement), { href: given.uri, width, height, transform: given.upright });
show();
