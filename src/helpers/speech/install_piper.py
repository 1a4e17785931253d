"""Installs Piper in a folder, and fetches voices by name. Usage: FOLDER NAME…"""

import os
import re
import shutil
import ssl
import subprocess
import sys
import urllib.error
import urllib.parse
import urllib.request
from pathlib import Path

PIPER = "piper-tts==1.8.*"
VOICES = os.environ.get("HF_ENDPOINT", "https://huggingface.co") + "/rhasspy/piper-voices/resolve/main"
NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")
NO_CERTIFICATES = """
Python has no certificate with which to check that site. On a Mac, run "Install Certificates.command", which is in
Python's folder under Applications. On Debian or Ubuntu, install ca-certificates."""


def install_piper(folder: Path) -> None:
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    is_whole = [str(python), "-I", "-c", "import importlib.util as u; assert u.find_spec('piper')"]
    if python.exists() and subprocess.run(is_whole, capture_output=True, check=False).returncode == 0:
        return
    print(f"Installing Piper, which is free software under the GPL, in {folder}", flush=True)
    if subprocess.run([sys.executable, "-I", "-m", "venv", "--clear", folder], check=False).returncode != 0:
        sys.exit("Python cannot make an environment; on Debian or Ubuntu, install python3-venv")
    pip = [str(python), "-I", "-m", "pip", "install", "--quiet", "--no-cache-dir", "--only-binary", ":all:", PIPER]
    if subprocess.run(pip, check=False).returncode != 0:
        shutil.rmtree(folder)
        sys.exit("Piper could not be installed; it needs a network, a 64-bit system and Python 3.9 or later")


def fetch(address: str, file: Path) -> None:
    """The file gets its name only once it is whole."""
    partial = file.with_name(f".{file.name}.part")
    urllib.request.urlretrieve(address, partial)
    partial.replace(file)


def fetch_voice(name: re.Match[str], folder: Path) -> None:
    region, language, speaker, quality = name.groups()
    address = "/".join(urllib.parse.quote(part) for part in (language, region, speaker, quality))
    card = folder / f"{name[0]}.txt"
    # The model comes last, since a voice counts as installed once that is there.
    files = {"MODEL_CARD": card} | {name[0] + end: folder / (name[0] + end) for end in (".onnx.json", ".onnx")}
    folder.mkdir(parents=True, exist_ok=True)
    print(f"Fetching {name[0]}", flush=True)
    try:
        for source, file in files.items():
            if not file.exists():
                fetch(f"{VOICES}/{address}/{urllib.parse.quote(source)}", file)
    except urllib.error.HTTPError as error:
        sys.exit(f"{name[0]} is not among the voices at {VOICES} ({error}); check how its name is spelt")
    except OSError as error:
        is_distrusted = isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError)
        sys.exit(f"{name[0]} could not be fetched: {error}" + (NO_CERTIFICATES if is_distrusted else ""))
    print(f"\n{card.read_text(encoding='utf-8').strip()}\n")
    print(f"{name[0]} is in {folder}. Its licence is above: read it before you share what the voice records.")


def main() -> None:
    folder, names = Path(sys.argv[1]), []
    for name in sys.argv[2:]:
        names.append(NAME.fullmatch(name) or sys.exit(f"{name!r} is not a voice's name, such as en_US-ljspeech-medium"))
    for parts in names:
        fetch_voice(parts, folder / "voices")
    install_piper(folder / "piper")


if __name__ == "__main__":
    main()
