// The reader's view of the game, kept up to date by polling.
import { ApiError, exchange, messageOf, request } from "./api.js";

const POLL_MS = 3000;

/** @template {View} Kind */
export class Game {
  /** Why the view may be out of date; empty if it is not. */
  trouble = "";
  isRevoked = false;

  /** @type {Kind | null} */
  #view = null;
  #tag = "";
  #latestRequest = 0;
  #clockError = 0;
  /** @type {(() => void)[]} */
  #listeners = [];

  get hasView() {
    return this.#view !== null;
  }

  get view() {
    if (!this.#view) throw new Error("the view has not come yet");
    return this.#view;
  }

  /** In seconds since 1970, by the server's clock. */
  get now() {
    return (Date.now() + this.#clockError) / 1000;
  }

  /** @param {() => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  changed() {
    for (const listener of this.#listeners) listener();
  }

  poll() {
    const look = () => {
      if (!document.hidden && !this.isRevoked) void this.refresh();
    };
    const again = async () => {
      if (!document.hidden || !this.hasView) await this.refresh();
      if (!this.isRevoked) setTimeout(() => void again(), POLL_MS);
    };
    void again();
    addEventListener("online", look);
    addEventListener("focus", look);
    document.addEventListener("visibilitychange", look);
  }

  /** A reply is passed over if a later request has been made, since it may be from before a change. */
  async refresh() {
    const mine = ++this.#latestRequest;
    try {
      const { data, headers } = await exchange(
        "GET",
        "view",
        undefined,
        this.#tag ? { "If-None-Match": this.#tag } : {},
      );
      if (mine !== this.#latestRequest) return;
      this.#view = /** @type {Kind | null} */ (data) ?? this.#view;
      this.#tag = headers.get("ETag") ?? "";
      this.#clockError = Date.parse(headers.get("Date") ?? "") - Date.now() || 0;
      this.trouble = "";
    } catch (error) {
      if (mine !== this.#latestRequest) return;
      this.isRevoked = error instanceof ApiError && error.status === 404;
      this.trouble = messageOf(error);
    }
    this.changed();
  }

  /**
   * Takes in what a reply has said, until the next view comes.
   * @param {Partial<Kind>} part
   */
  learn(part) {
    ++this.#latestRequest;
    this.#tag = "";
    this.#view = { ...this.view, ...part };
  }

  /**
   * Asks for a change, and then shows how things stand, whether or not it was made.
   * @param {string} method
   * @param {string} route
   * @param {object} body
   */
  async change(method, route, body) {
    try {
      return await request(method, route, body);
    } finally {
      await this.refresh();
    }
  }
}
