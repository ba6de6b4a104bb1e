// Nothing that a page has been told is saved is lost, and nothing is done twice.
import assert from "node:assert/strict";
import test from "node:test";
import { Club } from "./club.js";
import { buttonIn, fillIn, Player } from "./visitors.js";

const AWKWARD = '<img src=x>&"';

test("mishaps", async (t) => {
  const club = await Club.open(
    t,
    "border-war",
    "--players",
    `Red=Ann,Blue=${AWKWARD}`,
    "--bot",
    "Green",
    "--bot",
    "Amber",
    "--seed",
    "1",
  );
  const {
    players: { Red, Blue },
    umpire,
  } = club;
  const saved = async () => (await Red.view()).sheet.text;
  const typed = Red.page.getByLabel("Your whole sheet");
  const loseReplies = (page, route) =>
    page.route(
      route,
      async (held) => {
        await held.fetch();
        await held.abort();
      },
      { times: 1 },
    );

  await t.test("a name stays text", async () => {
    await Blue.sees(`Blue (${AWKWARD})`);
    await umpire.sees(AWKWARD);
    assert.equal(await umpire.page.locator("img").count(), 0);
  });

  await t.test("an order can be given with the keyboard alone", async () => {
    const { keyboard } = Red.page;
    const choose = async (name) => {
      await Red.page.getByRole("button", { name }).first().waitFor();
      for (
        let presses = 0;
        !name.test(await Red.page.evaluate(() => document.activeElement.closest("button")?.innerText ?? ""));
        presses += 1
      ) {
        assert.ok(presses < 40, `Tab does not reach ${name}`);
        await keyboard.press("Tab");
      }
      await keyboard.press("Enter");
    };
    for (const name of [/^Add orders/, /^Recruit/, /^A1$/, /^Add to my sheet/]) await choose(name);
    await Red.sees("Saved: recruit 1 in A1");
  });

  await t.test("a double tap adds an order once", async () => {
    await Red.beginOrder("March");
    await fillIn(Red.dialog, { Origin: "A1", Target: "A2" });
    await buttonIn(Red.dialog, "Add to my sheet").dblclick();
    await Red.sees("Saved: march");
    assert.equal(await saved(), "recruit 1 in A1\nmarch from A1 to A2");
  });

  await t.test("what is typed outlasts a reload, and a mistake is told beside it", async () => {
    await Red.page.getByText("Type your sheet instead").click();
    await typed.fill("recuit 2 in A1");
    await Red.page.reload();
    assert.equal(await typed.inputValue(), "recuit 2 in A1");
    await buttonIn(Red.page, "Save this text").click();
    await Red.page
      .locator("details")
      .getByText(/looks like an order/)
      .waitFor();
    await Red.audit("mistake");
    assert.equal(await typed.inputValue(), "recuit 2 in A1");
    assert.match(await saved(), /march/);
    await typed.fill("please recruit two in A1");
    await Red.press(Red.page, "Save this text", "api/sheet");
    await Red.card("Your sheet").getByText("recruit 2 in A1").waitFor();
  });

  await t.test("a sheet is marked unsent while the server is down, and goes when it is back", async () => {
    await club.kill();
    await typed.fill("recruit 3 in A1");
    await buttonIn(Red.page, "Save this text").click();
    await Red.sees("Not sent yet");
    await Red.page.evaluate(() => scrollTo(0, 0));
    await Red.audit("unsent", ["light", "dark"]);
    assert.equal(await buttonIn(Red.page, "I am ready").count(), 0);
    await club.serve();
    assert.match(club.muster("status", "g"), /please recruit two in A1/);
    await Red.page.reload();
    await Red.sees("This is saved");
    assert.equal(await saved(), "recruit 3 in A1");
  });

  await t.test("a lost reply does nothing twice", async () => {
    await loseReplies(Red.page, "**/api/sheet");
    await Red.beginOrder("March");
    await fillIn(Red.dialog, { Origin: "A1", Target: "A2" });
    await buttonIn(Red.dialog, "Add to my sheet").click();
    await Red.sees("Not saved");
    await Red.view();
    await Red.sees("This is saved");
    assert.equal(await saved(), "recruit 3 in A1\nmarch from A1 to A2");

    await loseReplies(Blue.page, "**/api/letters");
    await Blue.page.route("**/api/letters", (held) =>
      held.request().method() === "GET" ? held.continue() : held.fallback(),
    );
    await Blue.tab("Letters");
    await Blue.page.getByLabel("Red").check();
    await Blue.page.getByLabel("Your letter").fill("Peace?");
    await buttonIn(Blue.page, "Send").click();
    await Blue.sees("The server cannot be reached");
    await Blue.press(Blue.page, "Send", "api/letters");
    assert.equal(club.muster("transcript", "g").match(/Blue posts Red: Peace/g).length, 1);
  });

  await t.test("a second tab does not overwrite the first unasked", async () => {
    const second = await new Player(await Red.page.context().newPage(), Red.url).arrive();
    await second.page.route("**/api/view", (held) => held.abort());
    await Red.press(Red.page, "Remove march from A1 to A2", "api/sheet");
    await buttonIn(second.page, "I am ready").click();
    await second.sees("changed somewhere else");
    assert.deepEqual([await saved(), (await Red.view()).sheet.ready], ["recruit 3 in A1", false]);
    await buttonIn(second.page, "Discard it").click();
    await second.page.close();
  });

  await t.test("a double tap runs one turn, and an undo keeps the next turn's sheet", async () => {
    await Promise.all([Red.ready(), Blue.ready()]);
    await umpire.look();
    await buttonIn(umpire.page, "Run the game on").dblclick();
    await umpire.sees("The game has run on");
    assert.equal((await Red.view()).turn, 2);
    await Red.sees("The game has moved on to Year 1, Summer");
    await Red.order("Recruit", { Province: "A1" });
    await buttonIn(umpire.page, "Undo…").click();
    await umpire.sees("This takes back the running of");
    await umpire.audit("undo");
    await umpire.press(umpire.dialog, "Undo it", "api/undo");
    assert.equal(await saved(), "recruit 3 in A1");
    await umpire.run();
    assert.equal(await saved(), "recruit 1 in A1");
  });

  await t.test("a bad setting is told beside its field, and what was typed stays", async () => {
    await umpire.tab("Deadline");
    await umpire.page.getByLabel("Date and time").fill("2999-01-08T18:00");
    await umpire.press(umpire.page, "Set it", "api/deadline");
    await umpire.press(umpire.page, "Extend by a day", "api/deadline");
    assert.match(club.muster("status", "g"), /Deadline: \w+ 2999-01-09 18:00/);
    const days = umpire.page.getByLabel("Days between deadlines");
    await days.fill("a week");
    await buttonIn(umpire.page, "Save the schedule").click();
    await umpire.sees("a whole number from 0 to 365");
    assert.deepEqual([await days.inputValue(), await days.getAttribute("aria-invalid")], ["a week", "true"]);
    await umpire.audit("deadline");
    await umpire.tab("Game");
    await umpire.audit("umpire-game");
    await umpire.tab("People");
    await umpire.audit("people", ["dark"]);
    await buttonIn(umpire.page, "Notices for public").click();
    await umpire.dialog.getByLabel("Webhook").fill("not an address");
    await buttonIn(umpire.dialog, "Save").click();
    await umpire.sees("This is not a web address");
    await umpire.audit("notices");
    await buttonIn(umpire.dialog, "Close").click();
  });

  await t.test("a revoked link stops at once, and the new one finds the sheet", async () => {
    await buttonIn(umpire.page, "Link for Red (Ann)").click();
    await umpire.dialog.getByText("If this link has got out").click();
    await umpire.audit("link");
    await umpire.press(umpire.dialog, "Stop it, and make a new one", "api/links");
    await Red.view();
    await Red.sees("This link does not work");
    await Red.audit("revoked");
    await Red.page.goto(await umpire.dialog.getByRole("textbox", { name: "The link" }).inputValue());
    await Red.sees("Red (Ann)");
    assert.equal(await saved(), "recruit 1 in A1");
  });
  club.finish();
});
