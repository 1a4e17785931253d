// Converts any sound that the browser can play to MP3.

import { createEncoder } from "wasm-media-encoders";

import { unpacked } from "../manifest";
import { manifest } from "./manifest";

const SAMPLE_RATE = 44_100;
/** So many samples are encoded at a time. Between two parts, the page can respond to the author. */
const PART = 4 * SAMPLE_RATE;

let program: Promise<WebAssembly.Module> | undefined;

export async function toMp3(sound: Blob): Promise<Blob> {
  const decoded = await new OfflineAudioContext(2, 1, SAMPLE_RATE).decodeAudioData(await sound.arrayBuffer());
  // Rendering the sound mixes any number of channels into two.
  const mixer = new OfflineAudioContext(2, decoded.length, SAMPLE_RATE);
  const source = new AudioBufferSourceNode(mixer, { buffer: decoded });
  source.connect(mixer.destination);
  source.start();
  const stereo = await mixer.startRendering();
  program ??= WebAssembly.compileStreaming(unpacked(manifest.mp3Encoder, "application/wasm"));
  const encoder = await createEncoder("audio/mpeg", await program);
  encoder.configure({ channels: 2, sampleRate: SAMPLE_RATE, bitrate: 128 });
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let start = 0; start < stereo.length; start += PART) {
    const channels = [0, 1].map((channel) => stereo.getChannelData(channel).subarray(start, start + PART));
    // The encoder uses its buffer again, so each part is copied.
    parts.push(encoder.encode(channels).slice());
    await new Promise((resolve) => setTimeout(resolve));
  }
  return new Blob([...parts, encoder.finalize().slice()]);
}
