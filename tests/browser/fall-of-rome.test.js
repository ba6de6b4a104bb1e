import assert from "node:assert/strict";
import test from "node:test";
import { Club } from "./club.js";
import { attackerWins } from "./results.js";

test("a year with a war, an ally's contingent, real dice and a player who is late", async (t) => {
  const club = await Club.open(t, "fall-of-rome", "--players", "5", "--seed", "1", "--dice", "manual");
  const { players, umpire } = club;
  const { Rome, Franks, Visigoths, Huns } = players;
  await Rome.order("Station", { City: "Gaul" });
  await Rome.order("Declare war", { Enemy: "Franks" });
  await Franks.order("Station", { City: "Rhineland" });
  await Visigoths.order("Station", { City: "Raetia" });
  await Huns.order("Station", { City: "Caucasus" });
  await Visigoths.order("Support", { Friend: "Franks", Troops: { Warband: 3 } });
  await Rome.page.getByLabel("Ask me again later this turn").check();
  await Rome.sees("You will be asked again");
  for (const player of [Rome, Franks, Visigoths]) await player.ready();

  await umpire.look();
  await umpire.page.getByRole("button", { name: "Go on without them…" }).click();
  await umpire.press(umpire.dialog, "Preview", "api/advance");
  await umpire.sees(/Rome declares war/);
  await umpire.audit("preview");
  await umpire.press(umpire.dialog, "Run it", "api/advance");

  const habits = {
    result: attackerWins,
    Respond: () => ({ Response: "give battle" }),
    async orders(player, side) {
      if (side === "Rome" && (await player.view()).turn === 1)
        await player.order("Move", { Destination: "Rhineland" });
      await player.ready();
    },
  };
  await club.playUntil((view) => view.tasks[0]?.kind === "dice", habits);
  await umpire.openTask("Dice to roll");
  await umpire.dialog.getByRole("spinbutton").first().fill("9");
  await umpire.dialog.getByRole("button", { name: "Enter" }).click();
  await umpire.sees("Enter 1 to 6.");
  await umpire.audit("dice");
  for (const die of await umpire.dialog.getByRole("spinbutton").all()) await die.fill("4");
  await umpire.press(umpire.dialog, "Enter", "api/answer");
  await club.playUntil((view) => view.moment.includes("Year 2"), habits);

  const transcript = club.finish();
  assert.match(transcript, /^> Huns orders: station army in Caucasus\n(.*\n)*> Ostrogoths defaults/m);
  assert.match(transcript, /umpire answers battle result: ally Visigoths/);
  assert.match(transcript, /^> umpire answers .*: 4( 4)*$/m);
});
