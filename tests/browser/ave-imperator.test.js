import assert from "node:assert/strict";
import test from "node:test";
import { Club } from "./club.js";

test("a siege, an order at a time, to its terms", async (t) => {
  const club = await Club.open(
    t,
    "ave-imperator",
    "--set",
    "scenario=siege",
    "--players",
    "Maximinus=Ann,Gordian=Bob",
    "--seed",
    "7",
  );
  const { Maximinus, Gordian } = club.players;
  await club.umpire.tab("Deadline");
  await club.umpire.page.getByLabel("The game runs on").selectOption("when ready");
  await club.umpire.press(club.umpire.page, "Save the schedule", "api/schedule");

  await Maximinus.sees("Give one order, or pass");
  await Maximinus.audit("one-order");
  await Maximinus.order("Complete lines", { Card: "jack of spades" });
  await Gordian.order("Raid baggage", { Troop: "Blades", Card: "8 of clubs" });
  await Maximinus.order("Dig mine", { Card: "9 of spades" });
  await Gordian.order("Countermine", { Card: "8 of spades" });
  await Maximinus.order("Bombard", { Card: "queen of clubs" });
  await Gordian.ready();
  await Maximinus.order("Assault", { Troop: "Blades" });
  await Gordian.answer({ Troop: "Blades" });
  await Gordian.order("Offer terms", { "Free passage": true, "No sack": true });
  await Maximinus.answer();
  await club.playUntil((view) => view.over);
  const transcript = club.finish();
  assert.match(transcript, /Maximinus answers accept terms: yes/);
  assert.doesNotMatch(transcript, /Refused/);
});
