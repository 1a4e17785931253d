// Evens out narration and music, by the rule and the figures of `src/hal/speaker/loudness.rs`.

import type { Layer } from "./protocol";

const RANGES_DB: Partial<Record<Layer, [number, number]>> = { narration: [-22, -16], background: [-32, -20] };
const MOST_BOOST_DB = 18;
const HIGHEST_PEAK = 0.8;
const SILENT_POWER = 1e-6;
/** A sound is judged by so many blocks of so many frames, spread over its length. */
const [BLOCKS, BLOCK_FRAMES] = [144, 1024];

export function evenGain(sound: AudioBuffer, layer: Layer): number {
  const range = RANGES_DB[layer];
  if (!range) return 1;
  const channels = Array.from({ length: Math.min(sound.numberOfChannels, 3) }, (_, channel) =>
    sound.getChannelData(channel),
  );
  const powers: number[] = [];
  let peak = 0;
  for (let start = 0; start < sound.length; start += Math.max(Math.floor(sound.length / BLOCKS), BLOCK_FRAMES)) {
    const blocks = channels.map((samples) => samples.subarray(start, start + BLOCK_FRAMES));
    powers.push(mean(blocks.map((block) => block.reduce((sum, sample) => sum + sample * sample, 0) / block.length)));
    peak = blocks.reduce((high, block) => block.reduce((own, sample) => Math.max(own, Math.abs(sample)), high), peak);
  }
  const meanAbove = (gate: number): number => mean(powers.filter((power) => power > gate));
  const level = 10 * Math.log10(meanAbove(meanAbove(SILENT_POWER) / 10));
  if (!Number.isFinite(level)) return 1;
  const change = Math.min(Math.min(Math.max(level, range[0]), range[1]) - level, MOST_BOOST_DB);
  return Math.min(10 ** (change / 20), Math.max(HIGHEST_PEAK / peak, 1));
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
