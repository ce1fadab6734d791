// The WebSocket to the host. It comes back by itself, with the seat's token and marks.

const STORED = "devils-labyrinth";
/** The host speaks every five seconds. After this many milliseconds without it, the line is dead. */
const SILENCE = 12_000;
const RETRY = 1000;
/** The farewells after which the seat may still be there. */
const PASSING = ["HostQuit", "Flood"];

/** @type {WebSocket | null} */
let socket = null;
/** @type {Greeting | null} */
let greeting = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {{frame: (frame: Frame) => void, lost: (why?: string) => void}} */
let listener;

/** What this browser last joined with, and whether it is still at the table.
 * @returns {{greeting: Greeting, seated: boolean} | null} */
export function recall() {
  try {
    return JSON.parse(localStorage.getItem(STORED) ?? "null");
  } catch {
    return null;
  }
}

/** @param {boolean} seated */
function remember(seated) {
  try {
    localStorage.setItem(STORED, JSON.stringify({ greeting, seated }));
  } catch {
    // A browser that stores nothing can still play until it reloads.
  }
}

/** @param {typeof listener} wanted */
export function listen(wanted) {
  listener = wanted;
  // A phone that has slept may hold a socket that died without a word.
  const wake = () => greeting && !document.hidden && connect();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
}

/** @param {Omit<Greeting, "token">} who */
export function join(who) {
  const fresh = () => [...crypto.getRandomValues(new Uint8Array(16))];
  greeting = { ...who, token: recall()?.greeting.token ?? fresh() };
  connect();
}

export function leave() {
  socket?.send(JSON.stringify({ request: "Leave" }));
  stop();
}

function stop() {
  hangUp();
  remember(false);
  greeting = null;
}

function hangUp() {
  clearTimeout(timer);
  if (socket) socket.onmessage = socket.onclose = socket.onopen = null;
  socket?.close();
  socket = null;
}

function connect() {
  hangUp();
  const opened = (socket = new WebSocket(`ws://${location.host}/ws`));
  opened.onopen = () => opened.send(JSON.stringify(greeting));
  opened.onclose = () => retry();
  opened.onmessage = ({ data }) => {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE);
    if (data) receive(JSON.parse(data));
    else opened.send("");
  };
  timer = setTimeout(retry, SILENCE / 3);
}

/** @param {string} [why] */
function retry(why) {
  hangUp();
  timer = setTimeout(connect, RETRY);
  listener.lost(why);
}

/** @param {Frame} frame */
function receive(frame) {
  if (frame.page === "farewell") {
    if (PASSING.includes(frame.cause)) return retry(frame.words);
    stop();
  } else if (greeting) {
    greeting.keepsake = frame.page === "game" ? frame.keepsake : undefined;
    remember(true);
  }
  listener.frame(frame);
}

/** @param {Command} command */
export function command(command) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ command }));
}
