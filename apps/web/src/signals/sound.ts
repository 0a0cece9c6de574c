import { store, useStored } from '../session/stored.ts';

/** Two rising notes for a signal, and two falling ones for a withdrawal, in hertz. */
const TUNES = { signal: [880, 1320], withdrawn: [660, 440] };
const NOTE_SECONDS = 0.16;

let audio: AudioContext | undefined;

/** A browser lets a page make sound only after a tap or a key, so call this from one. */
export function wakeSound(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

function play(context: AudioContext, tune: keyof typeof TUNES): void {
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain
      .setValueAtTime(0.25, start)
      .exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  }
}

/** Sounds in one tab only: the first that is allowed to, and gets the lock. */
export function chime(tune: keyof typeof TUNES): void {
  const context = audio;
  if (context?.state !== 'running') return;
  if (!isSecureContext) return play(context, tune);
  void navigator.locks.request('signal sound', { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    play(context, tune);
    await new Promise((resolve) => setTimeout(resolve, 1500));
  });
}

/** Whether this device sounds for signals. Turning it on plays the sound, to set the volume by. */
export function useSound(): [isOn: boolean, set: (on: boolean) => void] {
  function set(on: boolean): void {
    store('sound', on ? 'on' : null);
    if (!on) return;
    wakeSound();
    if (audio) play(audio, 'signal');
  }
  return [useStored('sound') === 'on', set];
}
