import assert from "node:assert/strict";
import test from "node:test";
import { Club } from "./club.js";

test("a month, with marches, a patrol, a standing answer and a battle", async (t) => {
  const club = await Club.open(t, "dbr-weekly", "--players", "Crown=Ann,Parliament=Bob", "--seed", "3");
  const { Crown, Parliament } = club.players;
  await Crown.order("Detach", { Ap: 100, Force: "Royal Army", Title: { typed: "Foot as in Kent" } });
  await Crown.moveOnMap("Kingsmoor", "March Royal Army to …", "Holt");
  await Crown.order("Scout ahead", { Ap: 20, Mounts: "mounted", Force: "Royal Army" });
  // A force that the sheet itself makes can be given orders in it.
  await Crown.order("Scout ahead", { Ap: 10, Mounts: "mixed", Force: "Foot as in Kent" });
  await Parliament.tapPlace("Stanmore");
  await Parliament.page.getByRole("button", { name: "March County Army to …" }).click();
  await Parliament.audit("dbr-targets");
  await Parliament.order("March", { Force: "County Army", Destination: "Holt" });
  await Parliament.standingAnswer("Stance", { Choice: "fight" }, "unless they have at least … AP");
  await Parliament.standingAnswer("Stance", { Choice: "fight" });

  let battles = 0;
  const result = async (briefing) => {
    battles += 1;
    assert.match(briefing[0], /^Battle at Holt/);
    return {
      Winner: "Parliament",
      "Loser broken": { numbers: [100, 100] },
      "Winner broken": { numbers: [120] },
    };
  };
  await club.playUntil((view) => view.turn === 5, { result, Stance: () => ({ Choice: "fight" }) });
  assert.equal(battles, 1);
  const transcript = club.finish();
  assert.match(transcript, /umpire answers result: Parliament wins breaking 100 and 100 for 120/);
  assert.doesNotMatch(transcript, /^> Parliament answers stance|Refused/m);
});
