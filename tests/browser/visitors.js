// What people do on their pages. They find things by role and by name, as a screen reader does.
import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";

export function buttonIn(place, name) {
  return place.getByRole("button", { name, exact: true });
}

/** Waits until nothing in it is being fetched or sent. */
export async function settled(place) {
  await place.locator('[aria-busy="true"]').first().waitFor({ state: "detached" });
}

/** An entry is an option, a list of them, so many of each, a number, a tick, or `{typed}` for a name. */
export async function fillIn(form, entries) {
  for (const [label, entry] of Object.entries(entries)) {
    const field = form.getByRole("group", { name: new RegExp(`^${label}( \\(optional\\))?$`) });
    await field.waitFor();
    for (const opener of [buttonIn(field, "Change"), field.getByText("Choose", { exact: true })]) {
      if (await opener.isVisible()) await opener.click();
    }
    if (typeof entry === "boolean") await field.getByRole("checkbox").setChecked(entry);
    else if (typeof entry === "number" || entry.typed)
      await field.getByRole("textbox").fill(String(entry.typed ?? entry));
    else if (entry.numbers) await enterNumbers(field, entry.numbers);
    else if (typeof entry === "string" || Array.isArray(entry))
      for (const option of [entry].flat()) await buttonIn(field, option).click();
    else
      for (const [item, count] of Object.entries(entry))
        for (let i = 0; i < count; i += 1) await buttonIn(field, `More ${item}`).click();
    await settled(form);
  }
}

async function enterNumbers(field, numbers) {
  for (const number of numbers) {
    await buttonIn(field, "Add one").click();
    await field.getByRole("textbox").last().fill(String(number));
  }
}

/** Takes the first option wherever one is needed, and counts up until the rules are content. */
export async function fillInAnything(form) {
  await form.getByRole("group").first().waitFor({ state: "attached" });
  for (let tries = 0; tries < 20; tries += 1) {
    await settled(form);
    const unchosen = form.locator('fieldset:has([aria-pressed="false"]):not(:has([aria-pressed="true"]))');
    const more = form.locator('.counter button:last-child[aria-disabled="false"]');
    const isUntouched = (await more.count()) > 0 && (await form.locator("output:not(.zero)").count()) === 0;
    if (isUntouched || ((await more.count()) > 0 && (await form.locator(".problem:not(:empty)").count()) > 0))
      await more.first().click();
    else if ((await unchosen.count()) > 0) await unchosen.first().locator(".chip").first().click();
    else return;
  }
}

/** It runs in the page. */
function overhearPolls() {
  const real = window.fetch;
  const poll = async (...request) => {
    const response = await real(...request);
    if (response.status !== 200) return response;
    const view = (window.lastView = await response.json());
    return Object.assign(response, { json: async () => view });
  };
  window.fetch = (...request) =>
    request[0] === "api/view" ? (window.lastPoll = poll(...request)) : real(...request);
}

export class Visitor {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.dialog = page.getByRole("dialog");
  }

  async arrive() {
    await this.page.addInitScript(overhearPolls);
    await this.page.goto(this.url);
    await this.page.getByRole("main").waitFor();
    return this;
  }

  /** Looks now, where he would otherwise wait for the next poll, and gives what his page was sent. */
  view() {
    return this.page.evaluate(async () => {
      dispatchEvent(new Event("focus"));
      await window.lastPoll;
      await new Promise((resolve) => setTimeout(resolve));
      return {
        ...window.lastView,
        report: null,
        map: window.lastView.map && { places: window.lastView.map.places },
      };
    });
  }

  async tab(name) {
    const tab = this.page.getByRole("navigation").getByRole("button", { name });
    if ((await tab.getAttribute("aria-current")) !== "page") await tab.click();
  }

  card(name) {
    return this.page.getByRole("region", { name });
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** Taps a button that makes a change, and waits until the page shows the outcome. */
  async press(place, name, route) {
    const reply = this.page.waitForResponse(
      (response) => response.url().endsWith(route) && response.request().method() !== "GET",
    );
    await buttonIn(place, name).click();
    assert.equal((await reply).status(), 200, `${name}`);
    await settled(this.page);
  }

  /** The screen fits its width, and breaks none of the accessibility rules that a program can check. */
  async audit(name, schemes = ["light"]) {
    await settled(this.page);
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    for (const colorScheme of schemes) {
      await this.page.emulateMedia({ colorScheme });
      if (process.env.SCREENSHOTS)
        await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`) });
      const faults = await this.page.evaluate(async () => {
        const scope = { exclude: [".surface > svg *", ".paper > :nth-child(n + 30)"] };
        const { violations } = await window.axe.run(scope, {
          runOnly: ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"],
          resultTypes: ["violations"],
        });
        const isTooWide = (node) => node.scrollWidth > Math.min(node.clientWidth, screen.width);
        return [
          ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          ...[...document.querySelectorAll("html, dialog, .panel")]
            .filter(isTooWide)
            .map((node) => `${node.tagName} is too wide`),
        ];
      });
      assert.deepEqual(faults, [], `${name}, ${colorScheme}`);
    }
    await this.page.emulateMedia({ colorScheme: "light" });
  }
}

export class Player extends Visitor {
  async beginOrder(title) {
    const { wanted } = await this.view();
    await this.tab(wanted === "one order" ? "To do" : "Orders");
    await this.page
      .locator(".menu")
      .getByRole("button")
      .filter({ has: this.page.getByText(title, { exact: true }) })
      .click();
    return wanted === "one order" ? "Give this order" : "Add to my sheet";
  }

  /** With no entries, he takes whatever comes first. */
  async order(title, entries) {
    const finish = await this.beginOrder(title);
    await (entries ? fillIn(this.dialog, entries) : fillInAnything(this.dialog));
    await this.press(this.dialog, finish, "api/sheet");
  }

  /** Drags the place into sight first, if need be. */
  async tapPlace(name) {
    await this.tab("Map");
    const [x, y] = (await this.view()).map.places.find((place) => place.name === name).spots[0];
    const box = await this.page.locator(".surface").boundingBox();
    const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
    const onScreen = () =>
      this.page
        .locator(".surface > svg")
        .evaluate((svg, at) => new DOMPoint(...at).matrixTransform(svg.getScreenCTM()).toJSON(), [x, y]);
    const before = await onScreen();
    if (Math.abs(before.x - middleX) > box.width / 3 || Math.abs(before.y - middleY) > box.height / 2.2) {
      await this.page.mouse.move(middleX, middleY);
      await this.page.mouse.down();
      await this.page.mouse.move(2 * middleX - before.x, 2 * middleY - before.y, { steps: 2 });
      await this.page.mouse.up();
    }
    const point = await onScreen();
    await this.page.touchscreen.tap(point.x, point.y);
  }

  /** Three taps: where it is, what to do, and where to. */
  async moveOnMap(from, order, to) {
    await this.tapPlace(from);
    await buttonIn(this.card("Orders on the map"), order).click();
    await this.page.locator(`.target[data-place="${to}"]`).waitFor({ state: "attached" });
    await this.tapPlace(to);
    await this.sees(new RegExp(`Saved: .*${to}`));
  }

  async standingAnswer(title, entries, condition) {
    await this.tab("Orders");
    const card = this.card("Standing answers");
    if ((await card.locator("details").getAttribute("open")) === null)
      await card.getByText("Questions that may come").click();
    await card
      .getByRole("button")
      .filter({ has: this.page.getByText(title, { exact: true }) })
      .click();
    await fillIn(this.dialog, entries);
    if (condition) {
      await this.dialog.getByText("Add a condition").click();
      await this.dialog.getByLabel("Condition").selectOption({ label: condition });
    }
    await this.dialog.getByLabel("Give this answer in every turn").check();
    await this.press(this.dialog, "Add to my sheet", "api/sheet");
  }

  async ready() {
    await this.view();
    await this.tab("To do");
    await this.press(this.card("Your sheet"), /^(I am ready|Ready, with no orders)$/, "api/sheet");
  }

  /** The first that is open. With no entries, he takes whatever comes first. */
  async answer(entries) {
    const question = (await this.view()).questions.find((each) => each.awaited);
    await this.tab("To do");
    const card = this.page.locator(".card.wanted").filter({ hasText: question.prompt[0] }).first();
    await (entries ? fillIn(card, entries) : fillInAnything(card));
    await this.press(card, "Send my answer", "api/answer");
  }

  /** `habits` has, by a question's title, a function from the side and the question to the entries. */
  async doWhatIsWanted(habits) {
    const { side, questions } = await this.view();
    const question = questions.find((each) => each.awaited);
    if (question) await this.answer(await habits[question.title]?.(side, question));
    else if (habits.orders) await habits.orders(this, side);
    else await this.ready();
  }

  /** `enter` is given his briefing, and the player, and gives the entries. */
  async fileResult(enter) {
    const { briefing } = (await this.view()).battles[0];
    await this.tab("To do");
    const card = this.card("A battle to fight").first();
    await card.getByText("Report the result").click();
    await fillIn(card, await enter(briefing, this));
    await this.press(card, "File this result", "api/result");
  }

  async confirmResult() {
    await this.view();
    await this.tab("To do");
    await this.press(this.page, "Confirm this result", "api/result");
  }
}

export class Umpire extends Visitor {
  async look() {
    await this.view();
    await this.tab("To do");
  }

  async run() {
    await this.look();
    await this.press(this.page, "Run the game on", "api/advance");
  }

  async openTask(text) {
    await this.look();
    await buttonIn(this.page.locator(".card.wanted").filter({ hasText: text }).first(), "Open").click();
  }

  async answer(habits) {
    const [{ title }] = (await this.view()).tasks;
    await this.openTask(title);
    if (!habits[title]) return this.press(this.dialog, /^Leave it to/, "api/answer");
    await fillIn(this.dialog, await habits[title]());
    await this.press(this.dialog, "Enter this answer", "api/answer");
  }

  async acceptResult() {
    await this.openTask("have agreed");
    await this.press(this.dialog, "Accept this result", "api/accept");
  }
}
