// The bell and the buzz that say that a round has begun. Both are the same on every phone, so that
// they give no bump away.

import { byId, field } from "./dom.js";
import { memorise, recalled } from "./memory.js";

/** A small bell's partials: hertz, loudness and seconds. */
const BELL = [[523, 0.16, 1.1], [1046, 0.1, 0.8], [1255, 0.05, 0.5], [1570, 0.03, 0.35]];

// Firefox and a laptop's Chrome have the function, and it does nothing there.
const canBuzz = Boolean(navigator.vibrate) && navigator.maxTouchPoints > 0 && !/Firefox\//.test(navigator.userAgent);

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets sound begin only at a tap or a key, and stops it again when a phone sleeps. */
function wakeAudio() {
  if (!field("sound").checked || !window.AudioContext || document.body.classList.contains("site")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function ring() {
  // A bell that had to wait would ring at the next tap.
  if (!field("sound").checked || audio?.state !== "running") return;
  for (const [frequency, loudness, seconds] of BELL) {
    const [tone, { currentTime }] = [new OscillatorNode(audio, { frequency }), audio];
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, currentTime).linearRampToValueAtTime(loudness, currentTime + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.0001, currentTime + seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start();
    tone.stop(currentTime + seconds);
  }
}

function buzz() {
  if (canBuzz && field("buzz").checked && navigator.userActivation?.hasBeenActive) navigator.vibrate(40);
}

export function signal() {
  ring();
  buzz();
}

byId("buzz-row").hidden = !canBuzz;
for (const name of ["sound", "buzz"]) {
  field(name).checked = recalled(name) ?? true;
  field(name).addEventListener("change", () => memorise(name, field(name).checked));
}
for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeAudio);
