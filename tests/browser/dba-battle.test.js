import assert from "node:assert/strict";
import test from "node:test";
import { Club } from "./club.js";
import { attackerWins } from "./results.js";

test("a year for seven, with sealed bids and three tables", async (t) => {
  const club = await Club.open(
    t,
    "dba-battle",
    "--players",
    "Ann,Bob,Cy,Di,Ed,Flo,Gus",
    "--set",
    "years=1",
    "--set",
    "time_limit=no",
    "--seed",
    "1",
  );
  const { players, umpire } = club;
  const names = Object.keys(players);
  let enemies = { Ann: "Bob", Cy: "Di", Ed: "Flo" };
  const habits = {
    result: attackerWins,
    async "Nominate army"(side) {
      const chips = players[side].page.locator(".card.wanted .chip");
      await chips.first().waitFor();
      return { Army: await chips.nth(names.indexOf(side)).innerText() };
    },
    async orders(player, side) {
      if (enemies[side]) await player.order("Declare war", { Enemies: [enemies[side]] });
      await player.ready();
    },
    "Choose target": (side) => ({ Target: enemies[side] ?? "None" }),
    Sacrifice: () => ({ "Your answer": "No" }),
    "Offer help": (side) => ({ Friend: side === "Gus" ? "Bob" : "None" }),
  };
  await umpire.tab("Deadline");
  await umpire.page.getByLabel("The game runs on").selectOption("when ready");
  await umpire.press(umpire.page, "Save the schedule", "api/schedule");

  const isAsked = (title) => async () => (await players.Ann.view()).questions[0]?.title === title;
  await club.playUntil(isAsked("Bid stones"), habits);
  const before = await players.Bob.view();
  await players.Ann.answer({ Bid: 3 });
  await players.Ann.page.getByText("Change my answer").click();
  await players.Ann.audit("bid");
  assert.deepEqual(await players.Bob.view(), before);

  await club.playUntil((view) => view.tasks.length > 0, habits);
  const tables = (await umpire.view()).tasks.map((task) => task.sides);
  assert.deepEqual(tables.toSorted(), [
    ["Ann", "Bob", "Gus"],
    ["Cy", "Di"],
    ["Ed", "Flo"],
  ]);
  const briefings = await Promise.all(
    ["Ann", "Cy"].map(async (side) => (await players[side].view()).battles),
  );
  assert.deepEqual(
    briefings.map((battles) => battles.length),
    [1, 1],
  );
  assert.doesNotMatch(briefings[1][0].briefing.join(), /Ann|Di only/);
  await umpire.look();
  await umpire.audit("umpire-tables");
  // The tables finish in any order, and an agreed result needs no word from the umpire.
  for (const [first, ...others] of tables.toReversed()) {
    await players[first].fileResult(attackerWins);
    await players[others[0]].view();
    await players[others[0]].sees("Confirm this result");
    if (others.length > 1) await players[others[0]].audit("confirm", ["light", "dark"]);
    for (const side of others) await players[side].confirmResult();
  }

  enemies = {};
  await club.playUntil((view) => view.over, habits);
  await players.Gus.view();
  await players.Gus.sees("The game is over");
  await players.Gus.tab("Map");
  await players.Gus.audit("holdings");
  const transcript = club.finish();
  assert.match(transcript, /Ann answers bid stones: 3/);
  assert.match(transcript, /umpire answers battle result.*: ally Gus/);
});
