// The handheld's speaker.

const LOUDNESS = 0.04;
const LONGEST_NOTE_S = 0.26; // a note ends by itself, even if the worker is too busy to say so

/** @type {AudioContext | undefined} */
let audio;
/** @type {OscillatorNode | undefined} */
let note;
let offset = 0; // from the handheld's clock to the audio's, in seconds

/** A browser allows sound only after a press or a tap. */
export function allowSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {[number, number][]} tones when in ms, and Hz or 0 for silence */
export function playTones(tones) {
  if (audio?.state !== "running") return;
  for (const [ms, hz] of tones) {
    if (!note) offset = audio.currentTime - ms / 1000;
    const at = Math.max(audio.currentTime, ms / 1000 + offset);
    note?.stop(at);
    note = hz ? new OscillatorNode(audio, { type: "square", frequency: hz }) : undefined;
    note?.connect(new GainNode(audio, { gain: LOUDNESS })).connect(audio.destination);
    note?.start(at);
    note?.stop(at + LONGEST_NOTE_S);
  }
}
