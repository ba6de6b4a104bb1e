import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { Club } from "./club.js";

const EXAMPLE = resolve("docs/examples/picture");

test("a served map gets its picture apart from the view", async (t) => {
  const club = await Club.open(t, EXAMPLE, "--players", "Ann,Bob", "--seed", "1");
  const [player] = Object.values(club.players);
  await player.tapPlace("Millbeck");
  await player.page.locator('.map image[href^="data:image/jpeg"]').first().waitFor({ state: "attached" });
  assert.doesNotMatch(await player.page.evaluate(() => window.lastView.map.svg), /data:/);
  await player.audit("own-picture");
  club.finish();
});

test("clicking points fills in the table, and keeps names as text", async (t) => {
  const club = await Club.create(t, EXAMPLE);
  const awkward = "</script><b>Elm";
  writeFileSync(join(club.folder, "towns.csv"), `Town;size\nAsh;3\n${awkward};4\n`);
  club.muster("points", join(EXAMPLE, "stowdale.jpg"), "--places", "towns.csv", "--out", "points.html");
  const page = await club.browser.newPage();
  await page.goto(pathToFileURL(join(club.folder, "points.html")).href);
  const map = page.getByRole("img", { name: "The picture" });
  const box = await map.boundingBox();
  const width = await map.evaluate((svg) => svg.viewBox.baseVal.width);
  const clickAt = (x, y) =>
    map.click({ position: { x: (x * box.width) / width, y: (y * box.width) / width } });

  await clickAt(100, 200);
  assert.equal(await page.getByRole("status").textContent(), `Click where ${awkward} is.`);
  await clickAt(300, 100);
  await page.getByRole("textbox").fill("0104");
  await page.getByRole("button", { name: "Add" }).click();
  await clickAt(500, 400);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the CSV" }).click();
  const rows = readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\r\n")
    .map((row) => row.split(","));
  const toHundreds = (cell, column) => (column < 2 ? cell : Math.round(Number(cell) / 100));
  assert.deepEqual(rows.shift(), ["Town", "size", "x", "y"]);
  assert.deepEqual(
    rows.map((row) => row.map(toHundreds)),
    [
      ["Ash", "3", 1, 2],
      [awkward, "4", 3, 1],
      ['="0104"', "", 5, 4],
    ],
  );
});
