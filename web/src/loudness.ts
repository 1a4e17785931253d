// Evens out narration and music, as `src/hal/speaker/loudness.rs` does. Both are held to `tests/fixtures/loudness.json`.

import { type Layer, MIXING } from "./protocol";

type Sound = Pick<AudioBuffer, "length" | "numberOfChannels" | "getChannelData">;

const RANGES_DB: Partial<Record<Layer, readonly [number, number]>> = {
  narration: MIXING.narrationDb,
  background: MIXING.musicDb,
};
/** A sound is judged by this many blocks, spread over its length. */
const BLOCKS = 144;
const BLOCK_FRAMES = 1024;
/** Left, right and centre. */
const MOST_CHANNELS = 3;

export function evenGain(sound: Sound, layer: Layer): number {
  const range = RANGES_DB[layer];
  if (!range) return 1;
  const { level, peak } = measure(sound);
  if (!Number.isFinite(level)) return 1;
  const [lowest, highest] = range;
  const wanted = Math.min(Math.max(level, lowest), highest);
  const change = Math.min(wanted - level, MIXING.mostBoostDb);
  return Math.min(10 ** (change / 20), Math.max(MIXING.highestPeak / peak, 1));
}

/** Gives the level in dB with the pauses left out, which is not a number for silence, and the highest sample. */
function measure(sound: Sound): { level: number; peak: number } {
  const length = Math.min(sound.numberOfChannels, MOST_CHANNELS);
  const channels = Array.from({ length }, (_, channel) => sound.getChannelData(channel));
  const stride = Math.max(Math.floor(sound.length / BLOCKS), BLOCK_FRAMES);
  const powers: number[] = [];
  let peak = 0;
  for (let start = 0; start < sound.length; start += stride) {
    const samples = channels.flatMap((channel) => [...channel.subarray(start, start + BLOCK_FRAMES)]);
    powers.push(mean(samples.map((sample) => sample * sample)));
    peak = Math.max(peak, ...samples.map(Math.abs));
  }
  // As in EBU R 128, silence is left out, and then whatever is 10 dB below the rest.
  const meanAbove = (gate: number): number => mean(powers.filter((power) => power > gate));
  return { level: 10 * Math.log10(meanAbove(meanAbove(MIXING.silentPower) / 10)), peak };
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
