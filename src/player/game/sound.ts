/** The game's sounds are a few notes each, so that it needs no files for them. */
export type Sound = 'place' | 'mistake' | 'clear' | 'solve' | 'buy';

/** In hertz, played one after another. */
const tunes: Record<Sound, number[]> = {
  place: [392],
  mistake: [196, 165],
  clear: [523, 659, 784],
  solve: [523, 659, 784, 1047, 1319],
  buy: [988, 1319],
};
const [noteGap, noteLength] = [0.075, 0.18];

let audio: AudioContext | undefined;

export function playSound(sound: Sound): void {
  const context = (audio ??= new AudioContext());
  void context.resume();
  tunes[sound].forEach((frequency, index) => {
    const start = context.currentTime + index * noteGap;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + noteLength);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + noteLength);
  });
}
