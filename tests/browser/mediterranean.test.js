import assert from "node:assert/strict";
import test from "node:test";
import { Club } from "./club.js";
import { buttonIn, fillIn, Visitor } from "./visitors.js";

const BOTH = ["light", "dark"];

test("a year with a treaty, a sale, a sea invasion and a confirmed battle", async (t) => {
  const club = await Club.open(
    t,
    "mediterranean",
    "--players",
    "Rome=Ann,Carthage=Bob,Macedon=Cai",
    "--seed",
    "3",
  );
  const { Rome, Carthage, Macedon } = club.players;
  const habits = { "Press on": () => ({ "Your answer": "Yes" }) };
  const wantsOrders = (view) => view.players.every((seat) => seat.state === "awaited");
  await club.playUntil(wantsOrders);

  await Rome.view();
  await Rome.sees("Give your orders");
  await Rome.audit("todo", BOTH);
  await Rome.beginOrder("Recruit");
  await fillIn(Rome.dialog, { Land: "Roma", Troop: "Blades", Number: 2 });
  await Rome.sees(/This costs \d+ gold.*, and leaves you \d+ gold/);
  await Rome.audit("builder", BOTH);
  await Rome.press(Rome.dialog, "Add to my sheet", "api/sheet");
  await Rome.order("Make treaty", { Ally: "Macedon" });
  await Rome.order("Sell", { Amount: 30, Buyer: "Macedon", Price: 30 });
  await Rome.moveOnMap("Roma", "Move Legio I to …", "Ostia");
  await Rome.sees(/On your sheet: .*move Legio I to Ostia/);
  await Rome.tapPlace("Roma");
  await Rome.audit("map-place", BOTH);
  await Rome.standingAnswer("Press on", { "Your answer": "Yes" });
  await Rome.page.evaluate(() => scrollTo(0, 0));
  await Rome.audit("orders", BOTH);

  await Rome.tab("Letters");
  await Rome.page.getByLabel("Macedon").check();
  await Rome.page.getByLabel("Your letter").fill("Friends?\n<b>30 food</b> for 30 gold & peace.");
  await Rome.press(Rome.page, "Send", "api/letters");
  await Macedon.view();
  await buttonIn(Macedon.page, "Read your new letter").click();
  await Macedon.sees("<b>30 food</b> for 30 gold & peace.");
  await Macedon.audit("letters", BOTH);

  await Carthage.tapPlace("Carthage");
  await buttonIn(Carthage.page, "Move Sacred Band to …").click();
  await Carthage.audit("map-targets");
  await Carthage.tapPlace("Gaetulia");
  await Carthage.sees("Gaetulia cannot be chosen now.");
  await fillIn(Carthage.card("Orders on the map"), { Target: "Utica" });
  await Carthage.press(Carthage.page, "Add to my sheet", "api/sheet");
  await Rome.ready();
  await club.umpire.look();
  await club.umpire.sees("Saved, not ready");
  await club.umpire.audit("umpire-waiting", BOTH);
  await Carthage.ready();
  await Macedon.ready();
  await club.umpire.run();

  await Macedon.view();
  await Macedon.tab("To do");
  await Macedon.sees(/Rome proposes/);
  await Macedon.audit("offer", BOTH);
  await club.playUntil((view) => view.turn === 2 && wantsOrders(view), habits);
  assert.equal(club.show("Macedon in Rome.treaty"), "yes");

  // The army that this sheet forms can be moved in it, and the builder finds that it must go by sea.
  await Carthage.order("Form", {
    Title: { typed: "Marines" },
    Land: "Utica",
    Troops: { Spears: 3 },
    Leader: "Cavalry",
  });
  await Carthage.order("Sacrifice", { Coins: 80, Land: "Utica" });
  await Carthage.order("Move", { Army: "Marines", Target: "Ostia" });
  await Carthage.sees("move Marines to Ostia by sea");
  await club.playUntil((view) => view.tasks[0]?.kind === "battle", habits);
  await Carthage.fileResult(async () => {
    await Carthage.audit("battle", BOTH);
    return { Winner: "Rome", Conceded: true, "Attacker lost": { Spears: 2 } };
  });
  await Rome.confirmResult();
  await club.umpire.openTask("have agreed");
  await club.umpire.audit("umpire-result");
  await club.umpire.press(club.umpire.dialog, "Accept this result", "api/accept");
  await club.playUntil((view) => view.turn === 5, habits);

  await Rome.view();
  await Rome.tab("Report");
  await Rome.audit("report", BOTH);
  await Rome.page.getByRole("combobox", { name: "Report" }).selectOption("1");
  await Rome.sees("At the end of Turn 1");
  await Rome.sees(/sell 30 food to Macedon for 30 gold/);
  await Rome.tab("Rules");
  await Rome.audit("rules");
  const projector = await club.visit("public", Visitor, {
    viewport: { width: 1600, height: 900 },
    isMobile: false,
  });
  await projector.audit("public", BOTH);
  const transcript = club.finish();
  assert.match(transcript, /Macedon answers sell: yes/);
  assert.match(transcript, /umpire answers battle result: winner Rome; conceded yes; attacker lost 2 Spears/);
});
