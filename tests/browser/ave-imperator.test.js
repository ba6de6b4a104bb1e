import assert from "node:assert/strict";
import test from "node:test";
import { Club } from "./club.js";

test("a siege, an order at a time, to its terms", async (t) => {
  const club = await Club.open(t, "ave-imperator", "--set", "scenario=siege", "--players", "Maximinus=Ann,Gordian=Bob", "--seed", "7");
  const { Maximinus, Gordian } = club.players;
  await club.umpire.tab("Deadline");
  await club.umpire.page.getByLabel("The game runs on").selectOption("when ready");
  await club.umpire.press(club.umpire.page, "Save the schedule", "api/schedule");

  await Maximinus.sees("Give one order, or pass");
  await Maximinus.audit("one-order");
  await Maximinus.order("Complete lines", { Card: "Jack of Spades" });
  await Gordian.order("Raid baggage", { Troop: "Blades", Card: "Eight of Clubs" });
  await Maximinus.order("Dig mine", { Card: "Nine of Spades" });
  await Gordian.order("Countermine", { Card: "Eight of Spades" });
  await Maximinus.order("Bombard", { Card: "Queen of Clubs" });
  await Maximinus.order("Assault", { Troop: "Cavalry" });
  await Maximinus.order("Assault", { Troop: "Blades" });
  await Gordian.answer({ Troop: "Blades" });
  await Gordian.order("Repair", { Card: "Five of Spades" });
  await Maximinus.ready();
  await Gordian.order("Offer terms", { "Free passage": true, "No sack": true });
  await Maximinus.answer();
  await club.playUntil((view) => view.over);
  const transcript = club.finish();
  assert.match(transcript, /Maximinus answers accept terms: yes/);
  assert.doesNotMatch(transcript, /Refused/);
});
