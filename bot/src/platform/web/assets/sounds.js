// Quiet sounds, which are made on the spot. The switch for them holds in this browser only.

/** Each is a few notes: their pitch in hertz, and their start and length in seconds. */
const SOUNDS = {
  move: [[300, 0, 0.07]],
  capture: [[420, 0, 0.05], [240, 0.06, 0.09]],
  end: [[392, 0.15, 0.2], [523, 0.3, 0.35]],
};
const VOLUME = 0.12;

/** @type {AudioContext | undefined} */
let audio;

export function areSoundsOn() {
  try {
    return localStorage.getItem("sounds") !== "off";
  } catch {
    return false;
  }
}

/** @param {boolean} isOn */
export function switchSounds(isOn) {
  localStorage.setItem("sounds", isOn ? "on" : "off");
  sound("move");
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  // A browser plays nothing on a page that has not been touched.
  if (!areSoundsOn() || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}
