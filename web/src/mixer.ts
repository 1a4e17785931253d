// Mixes the console's layers with Web Audio, at the levels of the firmware's own mixer.

import { evenGain } from "./loudness";
import { type Layer, type Utterance, MIXING } from "./protocol";
import { type OnEnd, Voice } from "./voice";
import { WakeLock } from "./wake-lock";

/** What a layer is playing. */
interface Track {
  file: () => Promise<Blob>;
  looped: boolean;
  onEnd?: OnEnd;
  isPaused?: boolean;
  /** The seconds that had been played by the last pause. */
  played: number;
  buffer?: AudioBuffer;
  /** It has none while its file loads, and while it is paused. */
  nodes?: { source: AudioBufferSourceNode; fader: GainNode; startedAt: number };
}

export class Mixer {
  /** Browsers allow sound only after the first touch or key, so until then the tracks are only noted. */
  #context?: AudioContext;
  readonly #buses = new Map<Layer, GainNode>();
  readonly #tracks = new Map<Layer, Track>();
  #volumes = { speech: 1, rest: 1 };
  readonly #voice: Voice;
  readonly #wakeLock = new WakeLock();

  constructor(onNoVoice: () => void) {
    this.#voice = new Voice(onNoVoice);
    for (const type of ["pointerup", "touchend", "keydown", "click"]) addEventListener(type, () => this.wake(), true);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) void this.#context?.suspend();
      else void this.#context?.resume();
    });
  }

  play(layer: Layer, file: () => Promise<Blob>, looped: boolean, onEnd?: OnEnd): void {
    this.#fadeOut(layer);
    const track = { file, looped, onEnd, played: 0 };
    this.#tracks.set(layer, track);
    this.#load(layer, track);
    this.#balance();
  }

  speak(layer: Layer, utterance: Utterance, onEnd: OnEnd): void {
    this.#voice.say(layer, utterance, (wasHeard) => {
      onEnd(wasHeard);
      this.#balance();
    });
    this.#balance();
  }

  stop(layer: Layer): void {
    this.#fadeOut(layer);
    this.#tracks.delete(layer);
    this.#voice.stop(layer);
    this.#balance();
  }

  setPaused(layer: Layer, isPaused: boolean): void {
    const track = this.#tracks.get(layer);
    if (track) {
      track.isPaused = isPaused;
      if (isPaused) this.#fadeOut(layer);
      else this.#start(layer, track);
    }
    this.#voice.setPaused(layer, isPaused);
    this.#balance();
  }

  setVolumes(volumes: { speech: number; rest: number }): void {
    this.#volumes = volumes;
    this.#voice.volume = volumes.speech;
    this.#balance();
  }

  /** Call it after a touch or a key, whether on this page or on the one that frames it. */
  wake(): void {
    this.#voice.wake();
    if (this.#context) {
      if (this.#context.state !== "running") void this.#context.resume();
      return;
    }
    // An iPhone's ring switch would otherwise silence the story.
    if ("audioSession" in navigator) Object.assign(navigator.audioSession as object, { type: "playback" });
    this.#context = new AudioContext();
    for (const [layer, track] of this.#tracks) this.#load(layer, track);
    this.#balance();
  }

  /** Until it is woken again, the tracks are only noted. */
  sleep(): void {
    this.#voice.sleep();
    for (const layer of this.#tracks.keys()) this.#fadeOut(layer);
    void this.#context?.close();
    this.#context = undefined;
    this.#buses.clear();
  }

  #load(layer: Layer, track: Track): void {
    const context = this.#context;
    if (!context) return;
    const load = async (): Promise<void> => {
      const bytes = await (await track.file()).arrayBuffer();
      if (this.#tracks.get(layer) !== track) return;
      track.buffer = await context.decodeAudioData(bytes);
      if (this.#tracks.get(layer) === track) this.#start(layer, track);
    };
    load().catch((error: unknown) => {
      console.warn("A sound cannot be played:", error);
      this.#end(layer, track, false);
    });
  }

  #start(layer: Layer, track: Track): void {
    const context = this.#context;
    const { buffer } = track;
    if (!context || !buffer || track.nodes || track.isPaused) return;
    const source = new AudioBufferSourceNode(context, { buffer, loop: track.looped });
    const fader = new GainNode(context);
    if (layer === "background") {
      fader.gain.setValueAtTime(0, context.currentTime);
      fader.gain.linearRampToValueAtTime(1, context.currentTime + MIXING.crossFadeSeconds);
    }
    track.nodes = { source, fader, startedAt: context.currentTime };
    source.addEventListener("ended", () => {
      fader.disconnect();
      if (track.nodes?.source === source) this.#end(layer, track, true);
    });
    source
      .connect(new GainNode(context, { gain: evenGain(buffer, layer) }))
      .connect(fader)
      .connect(this.#bus(layer, context));
    source.start(0, track.looped ? 0 : track.played);
  }

  #end(layer: Layer, track: Track, wasHeard: boolean): void {
    if (this.#tracks.get(layer) !== track) return;
    this.#tracks.delete(layer);
    track.onEnd?.(wasHeard);
    this.#balance();
  }

  /** The track stays, and can be started again from where it was. */
  #fadeOut(layer: Layer): void {
    const track = this.#tracks.get(layer);
    if (!track?.nodes) return;
    const { source, fader, startedAt } = track.nodes;
    track.played += fader.context.currentTime - startedAt;
    track.nodes = undefined;
    source.stop(ramp(fader, 0, layer === "background" ? MIXING.crossFadeSeconds : MIXING.cutSeconds));
  }

  #bus(layer: Layer, context: AudioContext): GainNode {
    const bus = this.#buses.get(layer) ?? new GainNode(context, { gain: this.#gain(layer) });
    bus.connect(context.destination);
    this.#buses.set(layer, bus);
    return bus;
  }

  #gain(layer: Layer): number {
    const { speech, rest } = this.#volumes;
    return {
      narration: speech,
      voice: speech,
      cue: rest,
      effect: rest * MIXING.effectGain,
      background: rest * (this.#isSpeaking() ? MIXING.duckedGain : 1),
    }[layer];
  }

  #isSpeaking(): boolean {
    return this.#tracks.has("narration") || this.#voice.hasWords;
  }

  /** Brings each layer to its level. */
  #balance(): void {
    this.#wakeLock.follow(this.#context !== undefined && this.#isSpeaking());
    for (const [layer, bus] of this.#buses) {
      ramp(bus, this.#gain(layer), layer === "background" ? MIXING.duckSeconds : MIXING.cutSeconds);
    }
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
