// The manual's three whole campaigns, which are played in rotation, by fixtures, and with no turns.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import test from "node:test";
import { Club } from "./club.js";
import { Player } from "./visitors.js";

const example = (name) => resolve("docs/examples", name);

/** Its dates are real, so it is moved to a year that has not begun. */
function inAYearToCome(t, name) {
  const folder = mkdtempSync(join(tmpdir(), "muster-example-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(example(name), folder, { recursive: true });
  const rules = join(folder, "campaign.rules");
  writeFileSync(rules, readFileSync(rules, "utf8").replaceAll("2027", new Date().getFullYear() + 2));
  return folder;
}

test("expeditions march one after another, and two of them clash", async (t) => {
  const club = await Club.open(t, example("drowned-country"), "--players", "Ann,Bob,Cy", "--seed", "1");
  club.muster("dice", "g", "manual", "Hazard");
  const [first, second, third] = Object.values(club.players);
  for (const party of [first, second]) {
    assert.equal((await third.view()).wanted, "");
    await party.order("March", { Goal: "Reed Flats" });
    await club.umpire.run();
    club.muster("answer", "g", "umpire", "6");
    await club.umpire.run();
  }
  await club.fight((await club.umpire.view()).tasks[0].sides, () => ({
    Winner: "The Royal Dredging Society",
  }));
  await club.playUntil((view) => view.turn === 2);
  await third.tab("Report");
  await third.audit("rotation");
  // One fame for the discovery and two for the battle. The loser goes back with a porter fewer.
  assert.equal(club.show("[Dredgers.fame, Widows.porters]"), "3 and 5");
  assert.equal(club.show("Widows.at"), "The Landing");
  assert.doesNotMatch(club.finish(), /Refused/);
});

test("crews drop in, and take a harbour with no word from the umpire", async (t) => {
  const club = await Club.open(t, inAYearToCome(t, "wreckers"), "--players", "Ann", "--seed", "1");
  const [ann] = Object.values(club.players);
  await ann.audit("drop-in");
  await ann.order("Join", { Name: { typed: "Gulls" }, Home: "Kingsquay" });
  club.muster("seat", "g", "new", "--player", "Bob");
  club.links = JSON.parse(club.muster("links", "g", "--json")).links;
  const bob = await club.visit(club.links.find((link) => link.player === "Bob").side, Player);
  await bob.order("Join", { Name: { typed: "Rats" }, Home: "Tar Creek" });
  club.muster("decree", "g", "lift Newcomer from Seat_2", "--why", "A week is too long to wait");
  await ann.order("Challenge", { Target: "Tar Creek" });
  await ann.order("Report", { Raid: "Tar Creek", Winner: "Gulls" });
  await bob.order("Confirm", {});
  await bob.tab("Report");
  await bob.audit("drop-in-report");
  assert.equal(club.show("Tar_Creek.owner"), "Gulls");
  // Five gold on joining, less one for the challenge.
  assert.equal(club.show("Seat_1.gold"), "4");
  assert.doesNotMatch(club.finish(), /Refused/);
});

test("a league hires, fights a round, and pays its wages", async (t) => {
  const club = await Club.open(t, example("tallow-street"), "--players", "Ann,Bob,Cy,Dee", "--seed", "1");
  const [ann] = Object.values(club.players);
  await ann.order("Hire", { Role: "Marksman", Name: { typed: "Squint" } });
  await ann.ready();
  await club.playUntil((view) => view.turn === 2, { result: () => ({ Drawn: true }) });
  await ann.tab("Report");
  await ann.audit("league");
  assert.equal(club.show("[league_points(w) for w in Warband]"), "1, 1, 1 and 1");
  assert.equal(club.show("[u.experience for u in roster_of(Trimmers)]"), "1, 1, 1, 1 and 1");
  assert.doesNotMatch(club.finish(), /Refused/);
});
