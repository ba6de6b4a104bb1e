// Results that can be filed for any battle that the common rules brief.

/** Whoever attacks wins for the loss of one element, and the defender concedes. Allies did nothing. */
export async function attackerWins(briefing, player) {
  const [, name, troop] = briefing
    .map((line) => /^(.*) \(attacker\): \d+ ([^,;]*?)(,| and|;)/.exec(line))
    .find(Boolean);
  for (const line of briefing.filter((each) => each.includes("(ally of"))) {
    await player.page.getByRole("button", { name: "Ally result…" }).click();
    await player.dialog.getByRole("button", { name: line.split(" (")[0], exact: true }).click();
    await player.dialog.getByRole("button", { name: "Enter this" }).click();
    await player.dialog.waitFor({ state: "detached" });
  }
  return { Winner: name, Conceded: true, "Attacker lost": { [troop]: 1 } };
}
