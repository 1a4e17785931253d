// Speaks for the console with the browser's own engine, one sentence at a time.

import type { Layer, Utterance } from "./protocol";

/** Some browsers list their voices only after a while, and some never have any. */
const PATIENCE_FOR_VOICES_MS = 5000;

/** Says whether the sound was heard to its end. */
export type OnEnd = (wasHeard: boolean) => void;

interface Sentence extends Utterance {
  onEnd: OnEnd;
  isPaused: boolean;
  /** What the engine has been given of it. A pause takes that back, since the engine has one queue for all. */
  spoken?: SpeechSynthesisUtterance;
}

export class Voice {
  volume = 1;
  readonly #sentences = new Map<Layer, Sentence>();
  /** It is called the first time that words go unsaid for want of a voice. */
  #onNoVoice?: () => void;
  #isAwake = false;
  #waitsForVoices = "speechSynthesis" in globalThis;

  constructor(onNoVoice: () => void) {
    this.#onNoVoice = onNoVoice;
    if (this.#waitsForVoices) speechSynthesis.addEventListener("voiceschanged", () => this.#sayWhatIsDue());
  }

  get hasWords(): boolean {
    return this.#sentences.size > 0;
  }

  /** Call it within a touch or a key. An iPhone drops all speech until it has been asked for some within one. */
  wake(): void {
    if (this.#isAwake) return;
    this.#isAwake = true;
    // With no character at all, Chromium on Linux would never speak again.
    if ("speechSynthesis" in globalThis) speechSynthesis.speak(new SpeechSynthesisUtterance(" "));
    setTimeout(() => {
      this.#waitsForVoices = false;
      this.#sayWhatIsDue();
    }, PATIENCE_FOR_VOICES_MS);
    this.#sayWhatIsDue();
  }

  /** Until it is woken again, the words are only noted. */
  sleep(): void {
    this.#isAwake = false;
    for (const sentence of this.#sentences.values()) this.#takeBack(sentence);
  }

  say(layer: Layer, utterance: Utterance, onEnd: OnEnd): void {
    this.stop(layer);
    this.#sentences.set(layer, { ...utterance, onEnd, isPaused: false });
    this.#sayWhatIsDue();
  }

  stop(layer: Layer): void {
    this.setPaused(layer, true);
    this.#sentences.delete(layer);
  }

  setPaused(layer: Layer, isPaused: boolean): void {
    const sentence = this.#sentences.get(layer);
    if (!sentence) return;
    sentence.isPaused = isPaused;
    if (isPaused) this.#takeBack(sentence);
    this.#sayWhatIsDue();
  }

  #takeBack(sentence: Sentence): void {
    if (!sentence.spoken) return;
    sentence.spoken = undefined;
    speechSynthesis.cancel();
  }

  /** The console may hand over the next words before it pauses the last, so this waits for all its effects. */
  #sayWhatIsDue(): void {
    queueMicrotask(() => {
      const voices = "speechSynthesis" in globalThis && this.hasWords ? speechSynthesis.getVoices() : [];
      if (!this.#isAwake || (voices.length === 0 && this.#waitsForVoices)) return;
      for (const [layer, sentence] of this.#sentences) {
        if (!sentence.isPaused && !sentence.spoken) this.#speak(layer, sentence, bestVoice(voices, sentence.language));
      }
    });
  }

  #speak(layer: Layer, sentence: Sentence, voice: SpeechSynthesisVoice | undefined): void {
    const end = (wasHeard: boolean): void => {
      this.#sentences.delete(layer);
      sentence.onEnd(wasHeard);
    };
    if (!voice) {
      this.#onNoVoice?.();
      this.#onNoVoice = undefined;
      end(false);
      return;
    }
    const { text, language } = sentence;
    const spoken = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: language, volume: this.volume });
    // After a pause it goes on from the word that was being said.
    spoken.onboundary = ({ charIndex }) => {
      if (sentence.spoken === spoken) sentence.text = text.slice(charIndex);
    };
    spoken.onend = () => {
      if (sentence.spoken === spoken) end(true);
    };
    spoken.onerror = () => {
      if (sentence.spoken === spoken) end(false);
    };
    sentence.spoken = spoken;
    speechSynthesis.speak(spoken);
  }
}

/**
 * A voice that is not local sends its words to a server, and is never used. Apple's lists start with robotic voices
 * and those of other regions, and call each one the default.
 */
function bestVoice(voices: SpeechSynthesisVoice[], language: string): SpeechSynthesisVoice | undefined {
  const tagOf = (tag: string): string => tag.replace("_", "-").toLowerCase();
  const code = (tag: string): string | undefined => tagOf(tag).split("-")[0];
  const { language: likelyCode, region } = new Intl.Locale(language).maximize();
  const wanted = [language, ...navigator.languages, `${likelyCode}-${region ?? ""}`].map(tagOf);
  const rank = ({ name, voiceURI, lang }: SpeechSynthesisVoice): number => {
    const isRobotic = /eloquence|speech\.synthesis\.voice/.test(voiceURI) || name.includes("+");
    const place = wanted.indexOf(tagOf(lang));
    return (isRobotic ? 1000 : 0) + (place < 0 ? wanted.length : place);
  };
  const usable = voices.filter((voice) => isLocal(voice) && code(voice.lang) === code(language));
  return usable.sort((one, other) => rank(one) - rank(other))[0];
}

/** On Linux, Firefox and WebKit call no voice local, though they have only those of Speech Dispatcher and Flite. */
function isLocal({ localService, voiceURI, name }: SpeechSynthesisVoice): boolean {
  return localService || voiceURI.startsWith("urn:moz-tts:speechd:") || (!voiceURI && /^(kal|slt|rms|awb)/.test(name));
}
