// The link to the host, in plain requests: one waits for news while another carries wishes. It
// mends itself, with the seat's token and keepsake.

import { expanded } from "./layers.js";
import { memorise, recalled } from "./memory.js";
import { patched } from "./patch.js";
import { language, word } from "./words.js";

/** How many milliseconds an answer may take to begin. */
const PATIENCE = 3500;
/** How much longer the host may hold a request for news. */
const HOLD = 5000;
/** How much longer a large body may take, either way. */
const LARGE = 15_000;
/** How long a probe lasts. For this long the system repeats its own tries every four seconds at most. */
const PROBE = 10_000;
const PAUSE = 500;
/** The farewells after which the seat may still be there. */
const PASSING = ["HostQuit", "Flood"];
/** The farewells after which the token is of no more use. */
const FINAL = ["Kicked", "Left"];
/** Within the host's limits on a request, and on a burst of wishes. */
const MAX_BATCH_CHARS = 4000;
const MAX_WAITING = 200;

/** @typedef {{frame: (frame: AnyFrame) => void, lost: (why?: string) => void}} Listener */

/** @type {Listener[]} */
const listeners = [];
/** @type {Visit | null} */
let visit = null;

/** What takes the host's place on the site.
 * @type {{frame: AnyFrame | null, wish: (wish: Wish) => void} | null} */
let standIn = null;

/** The host has no line for this tab, so it must join again. */
class Gone extends Error {}
/** The host will never take this request. */
class Refused extends Error {}

/** What this browser last joined with, and whether it is still at the table.
 * @returns {{greeting: Greeting, seated: boolean} | null} */
export function recall() {
  const stored = recalled("");
  return stored?.greeting?.token?.length === 16 ? stored : null;
}

/** @param {Greeting} greeting @param {boolean} seated */
function remember(greeting, seated) {
  memorise("", { greeting, seated });
}

function secret() {
  return [...crypto.getRandomValues(new Uint8Array(16))];
}

/** Waits for the host to answer at all. Chromium goes on opening a connection that was given up,
 * ever more slowly, and allows six. So probes are few, and having no credentials puts them in a
 * pool of their own, which leaves the game's free.
 * @param {AbortController} attempt */
async function probe(attempt) {
  const timer = setTimeout(() => attempt.abort(), PROBE);
  const options = /** @type {const} */ ({ method: "HEAD", credentials: "omit", cache: "no-store" });
  await fetch(".", { ...options, signal: attempt.signal }).finally(() => clearTimeout(timer));
}

/** From a join to its farewell, over any number of breaks. */
class Visit {
  /** @param {Greeting} greeting */
  constructor(greeting) {
    this.greeting = greeting;
    this.tab = secret()
      .map((byte) => byte.toString(16).padStart(2, "0"))
      .join("");
    this.joined = false;
    this.everJoined = false;
    this.failures = 0;
    /** Whether the page says that the host cannot be reached. */
    this.lost = false;
    /** @type {Frame | null} */
    this.frame = null;
    /** The wishes that the host has not answered, as JSON, and the first one's number.
     * @type {string[]} */
    this.wishes = [];
    this.first = 0;
    this.wished = () => {};
    /** It ends all the requests of the present try. */
    this.attempt = new AbortController();
  }

  async run() {
    while (visit === this) {
      const attempt = (this.attempt = new AbortController());
      try {
        if (this.failures > 1) await probe(attempt);
        if (!this.joined) await this.greet(attempt);
        await Promise.all([this.watch(attempt), this.speak(attempt)]);
      } catch (error) {
        if (error instanceof Gone) this.joined = false;
        // One failure may be no more than a connection that was closed as it was used.
        if (!attempt.signal.aborted && this.failures++ > 0) this.lose();
      }
      attempt.abort();
      if (this.failures > 1) await new Promise((done) => setTimeout(done, PAUSE));
    }
  }

  /** @param {string} [why] */
  lose(why) {
    this.failures = Math.max(this.failures, 2);
    this.lost = true;
    this.attempt.abort();
    if (visit === this) listeners.forEach(({ lost }) => lost(why));
  }

  /** The answer's JSON, or null if it has none.
   * @param {AbortController} attempt
   * @param {string} path
   * @param {string | null} body
   * @param {number} [longer] */
  async post({ signal }, path, body, longer = 0) {
    let timer = setTimeout(() => signal.aborted || this.lose(), PATIENCE + longer);
    try {
      const response = await fetch(path, { method: "POST", body, signal });
      clearTimeout(timer);
      timer = setTimeout(() => signal.aborted || this.lose(), LARGE);
      const text = await response.text();
      if (signal.aborted) throw new Error("The answer came too late.");
      if (response.status === 410) throw new Gone(text);
      if (response.status === 400 || response.status === 413) throw new Refused(text);
      if (!response.ok) throw new Error(text);
      return text ? JSON.parse(text) : null;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {AbortController} attempt */
  async greet(attempt) {
    const { keepsake, ...who } = this.greeting;
    const greeting = JSON.stringify({ ...who, language: language(), again: this.everJoined });
    const farewell = await this.post(attempt, `join/${this.tab}`, greeting).catch((error) => {
      if (!(error instanceof Refused)) throw error;
      return { page: "farewell", cause: "Garbled", words: word("page-garbled") };
    });
    if (farewell) return this.receive(farewell);
    this.everJoined = true;
    // It goes before any news is fetched, since each frame's keepsake replaces it.
    if (keepsake) await this.post(attempt, `keepsake/${this.tab}`, JSON.stringify(keepsake), LARGE).catch(skipRefused);
    this.joined = true;
  }

  /** Its first request is answered at once, with a whole frame.
   * @param {AbortController} attempt */
  async watch(attempt) {
    let [seen, packed] = [0, null];
    while (!attempt.signal.aborted) {
      const news = await this.post(attempt, `news/${this.tab}/${seen}`, null, seen ? HOLD : 0);
      if (seen) this.failures = 0;
      if (!news) continue;
      [seen, packed] = [news.number, patched(packed, news.patch)];
      this.failures = Math.min(this.failures, 1);
      this.receive(expanded(packed));
    }
  }

  /** One request at a time, which keeps the wishes in order.
   * @param {AbortController} attempt */
  async speak(attempt) {
    attempt.signal.addEventListener("abort", () => this.wished());
    while (!attempt.signal.aborted) {
      let chars = 0;
      const batch = this.wishes.filter((wish, index) => (chars += wish.length) <= MAX_BATCH_CHARS || !index);
      if (batch.length) {
        await this.post(attempt, `wishes/${this.tab}`, `{"first":${this.first},"wishes":[${batch}]}`).catch(skipRefused);
        this.first += this.wishes.splice(0, batch.length).length;
      } else {
        await new Promise((done) => (this.wished = () => done(null)));
      }
    }
  }

  /** @param {Frame} frame */
  receive(frame) {
    if (frame.page !== "farewell") {
      const keepsake = frame.page === "game" ? frame.keepsake : undefined;
      // A restarted host knows a spectator only by her next greeting.
      const watch = frame.table.watches;
      const changed = !this.frame || keepsake !== this.greeting.keepsake || watch !== this.greeting.watch;
      if (changed) remember((this.greeting = { ...this.greeting, keepsake, watch }), true);
      this.lost = false;
    } else if (PASSING.includes(frame.cause)) {
      this.joined = false;
      return this.lose(frame.words);
    } else {
      this.end();
      const anew = FINAL.includes(frame.cause) ? { token: secret(), keepsake: undefined } : {};
      // What is stored now belongs to the tab that took over.
      if (frame.cause !== "Replaced") remember({ ...this.greeting, ...anew }, false);
    }
    this.frame = frame;
    deliver(frame);
  }

  end() {
    visit = null;
    this.attempt.abort();
  }

  /** The wish names the game and round on show, so that the host can pass it over in a later one.
   * @param {Wish} command */
  wish(command) {
    const is = (/** @type {string} */ kind) => typeof command === "object" && kind in command;
    // A tap that shows nothing must not be played later.
    if (!this.frame || ((this.lost || this.wishes.length >= MAX_WAITING) && !is("Say"))) return;
    const moment = this.frame.page === "game" ? [this.frame.keepsake.game, this.frame.rounds] : [0, 0];
    const wish = JSON.stringify([command, moment]);
    // Asking again confirms, and the question has not been seen yet.
    if (is("Ask") && this.wishes.includes(wish)) return;
    this.wishes.push(wish);
    this.wished();
  }
}

/** @param {unknown} error */
function skipRefused(error) {
  if (!(error instanceof Refused)) throw error;
}

/** `frame` is given each whole frame, beginning with any that is on show. `lost` is told that the
 * host cannot be reached, which the next frame ends.
 * @param {Listener} listener */
export function listen(listener) {
  listeners.push(listener);
  const frame = (standIn ?? visit)?.frame;
  if (frame) listener.frame(frame);
}

/** Each listener runs by itself, so that a fault in painting is not taken for one of the network.
 * @param {AnyFrame} frame */
export function deliver(frame) {
  if (standIn) standIn.frame = frame;
  for (const listener of listeners) queueMicrotask(() => listener.frame(frame));
}

/** Sends every wish this way, and none to a host. @param {(wish: Wish) => void} wish */
export function playAlone(wish) {
  standIn = { frame: null, wish };
}

/** @param {Omit<Greeting, "token" | "keepsake">} who */
export function join({ name, code, password, watch }) {
  const known = recall()?.greeting;
  const greeting = { token: known?.token ?? secret(), keepsake: known?.keepsake, name, code, password, watch };
  // The host may seat this token even if its answer is lost.
  remember(greeting, recall()?.seated ?? false);
  visit?.end();
  visit = new Visit(greeting);
  visit.run();
}

/** Greets the host again, which is how it learns of another language. */
export function greetAgain() {
  if (!visit) return;
  visit.joined = false;
  visit.attempt.abort();
}

/** @param {Wish} command */
export function command(command) {
  (standIn ?? visit)?.wish(command);
}

// A phone that has slept may be waiting on a request that died without a word.
const wake = () => document.hidden || visit?.attempt.abort();
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
