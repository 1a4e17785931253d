// Each case is a tone of 440 Hz, in stretches of different amplitudes. The firmware's tests read the same file.

import { readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { evenGain } from "../src/loudness";
import type { Layer } from "../src/protocol";

interface Case {
  name: string;
  layer: Layer;
  stretches: { amplitude: number; seconds: number }[];
  gainDb: number;
}

const SAMPLE_RATE = 44_100;
const file = new URL("../../tests/fixtures/loudness.json", import.meta.url);

for (const { name, layer, stretches, gainDb } of JSON.parse(readFileSync(file, "utf8")) as Case[]) {
  test(`loudness: ${name}`, () => {
    const amplitudes = stretches.flatMap(({ amplitude, seconds }) =>
      Array<number>(seconds * SAMPLE_RATE).fill(amplitude),
    );
    const samples = Float32Array.from(
      amplitudes,
      (amplitude, at) => amplitude * Math.sin((440 * 2 * Math.PI * at) / SAMPLE_RATE),
    );
    const sound = { length: samples.length, numberOfChannels: 1, getChannelData: () => samples };
    expect(Math.abs(20 * Math.log10(evenGain(sound, layer)) - gainDb)).toBeLessThan(0.3);
  });
}
