"""Runs in Piper's Python. Each line of JSON asks for speech, and is answered with frames that start with their length."""

import functools
import io
import json
import os
import sys
import wave
from pathlib import Path
from typing import Any

SENTENCE_PAUSE_SECONDS = 0.25
PARAGRAPH_PAUSE_SECONDS = 0.4
SAMPLE_BYTES = 2


# One voice for the game, and one for the console.
@functools.lru_cache(maxsize=2)
def load(model: str) -> Any:  # noqa: ANN401
    # They are imported here so that a broken installation is reported as any other fault is.
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = int(sys.argv[1])
    # The arena would hold on to the memory of the longest sentence, and spinning threads take the console's time.
    options.enable_cpu_mem_arena = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    session = onnxruntime.InferenceSession(model, sess_options=options, providers=["CPUExecutionProvider"])
    return PiperVoice(config=config, session=session)


def say(model: str, paragraphs: list[list[str]]) -> tuple[bytes, float]:
    voice, file = load(model), io.BytesIO()
    rate = voice.config.sample_rate
    with wave.open(file, "wb") as sound:
        sound.setparams((1, SAMPLE_BYTES, rate, 0, "NONE", ""))
        for number, sentences in enumerate(paragraphs):
            sound.writeframes(bytes(SAMPLE_BYTES * int(rate * PARAGRAPH_PAUSE_SECONDS) if number else 0))
            for sentence in sentences:
                for chunk in voice.synthesize(sentence):
                    sound.writeframes(chunk.audio_int16_bytes)
                sound.writeframes(bytes(SAMPLE_BYTES * int(rate * SENTENCE_PAUSE_SECONDS)))
        seconds = sound.getnframes() / rate
    return file.getvalue(), seconds


def main() -> None:
    # Whatever a library prints must not get among the frames.
    output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    for line in sys.stdin.buffer:
        try:
            wav, seconds = say(**json.loads(line))
            frames = [json.dumps({"milliseconds": round(seconds * 1000)}).encode(), wav]
        except Exception as error:  # noqa: BLE001  (the console reports it, and goes on without this voice)
            frames = [json.dumps({"error": f"{type(error).__name__}: {error}"}).encode()]
        output.writelines(len(frame).to_bytes(4, "little") + frame for frame in frames)
        output.flush()


if __name__ == "__main__":
    main()
