/** Sounds are synthesised, so there is nothing to download. */

import { signal } from "@preact/signals";
import { soundOn } from "./preferences";

/** Seconds from now, hertz, seconds of decay, and a timbre. */
type Note = [number, number, number, OscillatorType?];

const clicks = [0, 0.05, 0.09, 0.16, 0.2, 0.29, 0.33, 0.44];
const tune = (gap: number, decay: number, ...pitches: number[]) =>
  pitches.map((pitch, index): Note => [index * gap, pitch, decay]);

const SOUNDS = {
  turn: tune(0.12, 0.45, 659, 988),
  claim: [[0, 220, 0.09, "triangle"]],
  worded: tune(0.09, 0.14, 392, 392),
  direction: tune(0.07, 0.2, 523, 659, 784, 659, 523),
  kind: tune(0.2, 0.6, 196, 294),
  call: [
    [0, 82, 0.4, "sawtooth"],
    [0, 123, 0.35, "triangle"],
  ],
  count: [[0, 880, 0.07, "triangle"]],
  lose: tune(0.14, 0.3, 330, 247),
  gain: tune(0.08, 0.3, 587, 784, 1175),
  roll: clicks.map((at, index): Note => [at, 900 + ((index * 577) % 900), 0.025, "square"]),
  win: tune(0.13, 0.55, 440, 523, 587, 659, 784, 880),
} satisfies Record<string, Note[]>;

let audio: AudioContext | undefined;
/** Browsers keep a page silent until it has been touched. */
export const audible = signal(false);

function wake(): void {
  if (!window.AudioContext) return;
  if (!audio || audio.state === "closed") {
    audio = new AudioContext();
    audio.onstatechange = noteState;
  }
  resume();
}

function noteState(): void {
  audible.value = audio?.state === "running";
}

/** iOS interrupts audio when the screen locks, and may let it resume without a touch. */
const resume = () => audio?.resume().then(noteState, noteState);

for (const event of ["click", "touchend", "keydown"]) addEventListener(event, wake);
for (const event of ["pageshow", "focus"]) addEventListener(event, resume);
document.addEventListener("visibilitychange", () => document.hidden || resume());

/** A sound that comes later than this would speak of something else. */
const STALE_AFTER = 1_500;

export function sound(name: keyof typeof SOUNDS): void {
  if (!soundOn.value || !audio) return;
  if (audio.state === "running") play(audio, name);
  else {
    const asked = Date.now();
    resume()?.then(() => {
      if (audio?.state === "running" && Date.now() - asked < STALE_AFTER) play(audio, name);
    });
  }
}

function play(audio: AudioContext, name: keyof typeof SOUNDS): void {
  for (const [delay, frequency, decay, type = "sine"] of SOUNDS[name] as Note[]) {
    const at = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency, type });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(type === "square" ? 0.04 : 0.2, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + decay);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + decay);
  }
}

export function buzz(): void {
  if (soundOn.value && audio) navigator.vibrate?.([70, 50, 70]);
}
