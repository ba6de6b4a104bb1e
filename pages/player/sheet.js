// The player's sheet. Each change is sent at once, and is marked as unsent until the server has it.
import { ApiError, messageOf, request } from "../lib/api.js";
import { keep, recall } from "../lib/storage.js";

/**
 * @typedef {object} Unsent
 * @property {string} text
 * @property {boolean} ready
 * @property {number} revision of the sheet that it was made from
 * @property {string | null} tried a text whose fate is not known, as the reply was lost
 * @property {"sending" | "offline" | "stale" | "refused"} state
 * @property {string} why
 * @property {SheetLine[]} lines of one that was refused
 */

/** @param {SheetLine[]} lines */
function textOf(lines) {
  return lines
    .map((line) => (line.error ? line.written : line.text))
    .filter(Boolean)
    .join("\n");
}

export class SheetKeeper {
  /** @type {Unsent | null} */
  unsent = /** @type {Unsent | null} */ (recall("sheet"));
  #game;
  /** @type {Promise<void> | null} */
  #sending = null;

  /** @param {import("../lib/game.js").Game<PlayerView>} game */
  constructor(game) {
    this.#game = game;
    if (this.unsent?.state === "sending") this.unsent.state = "offline";
  }

  get text() {
    return this.unsent?.text ?? this.#game.view.sheet.text;
  }

  /**
   * Where one order is wanted, giving it is being ready.
   * @param {string} line
   * @param {boolean} [ready]
   */
  add(line, ready = false) {
    // No order may follow "wait".
    const lines = this.#plainText()
      .split("\n")
      .filter((each) => each !== "pass");
    const place = lines.includes("wait") ? lines.indexOf("wait") : lines.length;
    return this.save([...lines.slice(0, place), line, ...lines.slice(place)].join("\n").trim(), ready);
  }

  /** @param {SheetLine} line one of the saved sheet's */
  remove(line) {
    return this.save(
      textOf(this.#game.view.sheet.lines.filter((each) => JSON.stringify(each) !== JSON.stringify(line))),
      false,
    );
  }

  /**
   * @param {string} text
   * @param {boolean} ready
   * @param {number} [revision]
   */
  save(text, ready, revision = this.unsent?.revision ?? this.#game.view.sheet.revision) {
    this.#set({
      text,
      ready,
      revision,
      tried: this.unsent?.tried ?? null,
      state: "sending",
      why: "",
      lines: [],
    });
    return this.#send();
  }

  /** After the player has seen that the sheet changed elsewhere, and has chosen his own. */
  insist() {
    return this.save(this.text, false, this.#game.view.sheet.revision);
  }

  discard() {
    this.#set(null);
  }

  /** Call it whenever the server has been heard from. */
  retry() {
    if (this.unsent?.state === "offline" && !this.#game.trouble && !this.#sending) void this.#send();
  }

  /** A line that was added to a typed sheet could fall under its heading, or into its letter. */
  #plainText() {
    return this.unsent?.text ?? textOf(this.#game.view.sheet.lines);
  }

  /** @param {Unsent | null} unsent */
  #set(unsent) {
    this.unsent = unsent;
    keep("sheet", unsent);
    this.#game.changed();
  }

  #send() {
    this.#sending ??= (async () => {
      let goesOn = true;
      while (goesOn && this.unsent) goesOn = await this.#put(this.unsent);
      if (this.unsent?.state !== "offline") await this.#game.refresh();
      this.#sending = null;
      if (this.unsent?.state === "sending") await this.#send();
    })();
    return this.#sending;
  }

  /**
   * Gives whether there may be more to send.
   * @param {Unsent} sent
   */
  async #put(sent) {
    const { text, ready, revision } = sent;
    try {
      this.#taken(
        sent,
        /** @type {{sheet: Sheet}} */ (await request("PUT", "sheet", { text, ready, revision })).sheet,
      );
      return true;
    } catch (error) {
      const { status, details } = error instanceof ApiError ? error : new ApiError(0, {});
      const there = details.sheet;
      const isOwn = there?.revision === revision + 1 && (there.text === text || there.text === sent.tried);
      if (there && isOwn) this.#taken(there.text === text && there.ready === ready ? sent : null, there);
      if (isOwn || !this.unsent) return true;
      const state = status === 409 ? "stale" : status === 0 || status >= 500 ? "offline" : "refused";
      if (state === "refused" && this.unsent !== sent) return true;
      this.#set({
        ...this.unsent,
        tried: sent.tried ?? (status === 0 ? text : null),
        state,
        why: messageOf(error),
        lines: details.lines ?? [],
      });
      return false;
    }
  }

  /**
   * @param {Unsent | null} sent
   * @param {Sheet} sheet
   */
  #taken(sent, sheet) {
    this.#game.learn({ sheet });
    this.#set(
      this.unsent && this.unsent !== sent ? { ...this.unsent, revision: sheet.revision, tried: null } : null,
    );
  }
}
