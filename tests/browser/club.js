// A served game, with a phone for each person. Set SCREENSHOTS to a folder to keep a picture of each audited screen.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { Player, Umpire, Visitor } from "./visitors.js";

const MUSTER = resolve(process.env.MUSTER ?? "build/muster");
const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, locale: "en-GB" };
const PATIENCE_MS = 30_000;

export function onPath(...names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export class Club {
  folder = mkdtempSync(join(tmpdir(), "muster-browser-"));
  players = {};
  faults = [];

  /** `words` follow `muster new g`. */
  static async create(test, ...words) {
    const club = new Club();
    test.after(() => club.close());
    club.muster("new", "g", ...words);
    club.browser = await chromium.launch({
      executablePath:
        process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium", "chromium-browser"),
      args: ["--disable-gpu", "--disable-quic"],
    });
    return club;
  }

  /** The same, served, with everyone's page open. */
  static async open(test, ...words) {
    const club = await Club.create(test, ...words);
    await club.serve();
    await club.handOutLinks();
    return club;
  }

  muster(...words) {
    return execFileSync(MUSTER, words, { cwd: this.folder, encoding: "utf8" });
  }

  show(expression) {
    return this.muster("show", "g", expression).trim();
  }

  /** It keeps its port when it is started again. */
  async serve(...words) {
    const options = { cwd: this.folder, stdio: ["ignore", "pipe", "inherit"] };
    this.server = spawn(MUSTER, ["serve", "g", "--port", this.port ?? "0", ...words], options);
    for await (const line of createInterface(this.server.stdout)) {
      const port = /port (\d+)/.exec(line)?.[1];
      if (port) return (this.port = port);
    }
    assert.fail("the server did not start");
  }

  async kill() {
    if (!this.server?.kill("SIGKILL")) return;
    await once(this.server, "exit");
  }

  async handOutLinks(options = {}) {
    this.links = JSON.parse(this.muster("links", "g", "--json")).links;
    const sides = this.links
      .map((link) => link.side)
      .filter((side) => side !== "public" && side !== "umpire");
    const players = await Promise.all(sides.map((side) => this.visit(side, Player, options)));
    this.players = Object.fromEntries(sides.map((side, index) => [side, players[index]]));
    this.umpire = await this.visit("umpire", Umpire, options);
  }

  /** Each has a browser context of his own, and so shares no storage. */
  async visit(side, Kind = Visitor, options = {}) {
    const context = await this.browser.newContext({ ...PHONE, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const { url } = this.links.find((link) => link.side === side);
    context.on("weberror", (error) => this.faults.push(error.error().stack));
    context.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && this.faults.push(message.text()),
    );
    context.on(
      "request",
      (request) => !request.url().startsWith(url.split("#")[0]) && this.faults.push(request.url()),
    );
    return new Kind(await context.newPage(), url).arrive();
  }

  /** Everyone does the plainest thing that is wanted of him, until `isDone` says to stop. */
  async playUntil(isDone, habits = {}) {
    for (let round = 0; round < 100; round += 1) {
      const view = await this.umpire.view();
      if (await isDone(view)) return;
      const awaited = view.players.filter((seat) => !["idle", "ready"].includes(seat.state));
      await Promise.all(awaited.map((seat) => this.players[seat.side].doWhatIsWanted(habits)));
      if (awaited.length > 0) continue;
      const [task] = view.tasks;
      if (!task) await this.umpire.run();
      else if (task.kind === "battle") await this.fight(task.sides, habits.result);
      else await this.umpire.answer(habits);
    }
    assert.fail("the game does not get there");
  }

  /** The first side files the result, the others confirm it, and the umpire accepts it. */
  async fight([first, ...others], enterResult) {
    await this.players[first].fileResult(enterResult);
    for (const side of others) await this.players[side].confirmResult();
    await this.umpire.acceptResult();
  }

  /** Gives the transcript, having seen that it replays and that no page has had a fault. */
  finish() {
    assert.deepEqual(this.faults, []);
    const transcript = this.muster("transcript", "g");
    writeFileSync(join(this.folder, "played.transcript"), transcript);
    this.muster("replay", "played.transcript");
    return transcript;
  }

  async close() {
    await this.browser?.close();
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
