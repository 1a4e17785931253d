// Mixes the console's layers with Web Audio, at the levels of the firmware's own mixer, and speaks for the console.

import { evenGain } from "./loudness";
import { type Layer, type Utterance, MIXING } from "./protocol";

/** What a layer is playing. It has no nodes while its file loads. */
interface Track {
  file: () => Promise<Blob>;
  looped: boolean;
  nodes?: { source: AudioBufferSourceNode; fader: GainNode };
}

export class Mixer {
  /** Browsers allow sound only after the first touch or key, so until then the tracks are only noted. */
  #context?: AudioContext;
  readonly #buses = new Map<Layer, GainNode>();
  readonly #tracks = new Map<Layer, Track>();
  #volumes = { speech: 1, rest: 1 };
  /** Words that wait for the narration to end. */
  #unspoken?: Utterance[];
  /** The last utterance that the browser has been given. */
  #utterance?: SpeechSynthesisUtterance;
  /** It is called the first time that words go unsaid for want of a voice. */
  #onNoVoice?: () => void;

  constructor(onNoVoice: () => void) {
    this.#onNoVoice = onNoVoice;
    if ("speechSynthesis" in globalThis) speechSynthesis.addEventListener("voiceschanged", () => this.#balance());
    for (const type of ["pointerup", "touchend", "keydown", "click"]) addEventListener(type, () => this.wake(), true);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) void this.#context?.suspend();
      else void this.#context?.resume();
    });
  }

  play(layer: Layer, file: () => Promise<Blob>, looped: boolean): void {
    this.#fadeOut(layer);
    const track = { file, looped };
    this.#tracks.set(layer, track);
    this.#load(layer, track);
    this.#balance();
  }

  stop(layer: Layer): void {
    this.#fadeOut(layer);
    if (layer === "voice") {
      if (this.#utterance) speechSynthesis.cancel();
      this.#unspoken = undefined;
      this.#utterance = undefined;
    }
    this.#balance();
  }

  speak(utterances: Utterance[]): void {
    this.#unspoken = utterances;
    this.#balance();
  }

  setVolumes(volumes: { speech: number; rest: number }): void {
    this.#volumes = volumes;
    this.#balance();
  }

  /** Call it after a touch or a key, whether on this page or on the one that frames it. */
  wake(): void {
    if (this.#context) {
      if (this.#context.state !== "running") void this.#context.resume();
      return;
    }
    this.#context = new AudioContext();
    for (const [layer, track] of this.#tracks) this.#load(layer, track);
    this.#balance();
  }

  /** Until it is woken again, the tracks are only noted. */
  sleep(): void {
    this.stop("voice");
    void this.#context?.close();
    this.#context = undefined;
    this.#buses.clear();
    for (const [layer, { file, looped }] of this.#tracks) this.#tracks.set(layer, { file, looped });
  }

  #load(layer: Layer, track: Track): void {
    const context = this.#context;
    if (!context) return;
    const end = (): void => {
      track.nodes?.fader.disconnect();
      if (this.#tracks.get(layer) === track) this.#tracks.delete(layer);
      this.#balance();
    };
    const start = async (): Promise<void> => {
      const bytes = await (await track.file()).arrayBuffer();
      if (this.#tracks.get(layer) !== track) return;
      const buffer = await context.decodeAudioData(bytes);
      if (this.#tracks.get(layer) !== track) return;
      const source = new AudioBufferSourceNode(context, { buffer, loop: track.looped });
      const fader = new GainNode(context);
      if (layer === "background") {
        fader.gain.setValueAtTime(0, context.currentTime);
        fader.gain.linearRampToValueAtTime(1, context.currentTime + MIXING.crossFadeSeconds);
      }
      track.nodes = { source, fader };
      source.addEventListener("ended", end);
      source
        .connect(new GainNode(context, { gain: evenGain(buffer, layer) }))
        .connect(fader)
        .connect(this.#bus(layer, context));
      source.start();
    };
    start().catch((error: unknown) => {
      console.warn("A sound cannot be played:", error);
      end();
    });
  }

  #fadeOut(layer: Layer): void {
    const nodes = this.#tracks.get(layer)?.nodes;
    const seconds = layer === "background" ? MIXING.crossFadeSeconds : MIXING.cutSeconds;
    this.#tracks.delete(layer);
    if (nodes) nodes.source.stop(ramp(nodes.fader, 0, seconds));
  }

  #bus(layer: Layer, context: AudioContext): GainNode {
    const bus = this.#buses.get(layer) ?? new GainNode(context, { gain: this.#gain(layer) });
    bus.connect(context.destination);
    this.#buses.set(layer, bus);
    return bus;
  }

  #gain(layer: Layer): number {
    const { speech, rest } = this.#volumes;
    const isDucked = this.#tracks.has("narration") || this.#utterance !== undefined;
    return {
      narration: speech,
      voice: speech,
      cue: rest,
      effect: rest * MIXING.effectGain,
      background: rest * (isDucked ? MIXING.duckedGain : 1),
    }[layer];
  }

  /** Speaks any words whose turn has come, and brings each layer to its level. */
  #balance(): void {
    // Some browsers list their voices only after a while.
    const hasVoices =
      this.#unspoken !== undefined && "speechSynthesis" in globalThis && speechSynthesis.getVoices().length > 0;
    if (this.#context && this.#unspoken && hasVoices && !this.#tracks.has("narration")) {
      for (const utterance of this.#unspoken) this.#say(utterance);
      this.#unspoken = undefined;
    }
    for (const [layer, bus] of this.#buses) {
      ramp(bus, this.#gain(layer), layer === "background" ? MIXING.duckSeconds : MIXING.cutSeconds);
    }
  }

  #say({ text, language }: Utterance): void {
    // Any other voice sends its words to a server, and so may the browser's default.
    const code = (tag: string): string | undefined => tag.split(/[-_]/)[0];
    const voice = speechSynthesis
      .getVoices()
      .find(({ localService, lang }) => localService && code(lang) === code(language));
    if (!voice) {
      this.#onNoVoice?.();
      this.#onNoVoice = undefined;
      return;
    }
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: language,
      volume: this.#volumes.speech,
    });
    const end = (): void => {
      if (this.#utterance === utterance) this.#utterance = undefined;
      this.#balance();
    };
    utterance.onend = end;
    utterance.onerror = end;
    this.#utterance = utterance;
    speechSynthesis.speak(utterance);
  }
}

/** Returns the time at which the level is reached. */
function ramp({ gain, context }: GainNode, level: number, seconds: number): number {
  const now = context.currentTime;
  const from = gain.value;
  gain
    .cancelScheduledValues(now)
    .setValueAtTime(from, now)
    .linearRampToValueAtTime(level, now + seconds);
  return now + seconds;
}
