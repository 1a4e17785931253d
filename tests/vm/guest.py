"""What a machine boots: Debian's arm64 kernel, and an initramfs with BusyBox and the firmware."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

HERE = Path(__file__).parent
LIBRARIES = ["ld-linux-aarch64.so.1", "libasound.so.2", "libc.so.6", "libgcc_s.so.1", "libm.so.6"]


def tool(*command: str | Path, cwd: Path | None = None) -> str:
    """Runs a program of the host, which must succeed, and returns its output."""
    ended = subprocess.run(command, check=False, cwd=cwd, capture_output=True, text=True)
    if ended.returncode != 0:
        raise RuntimeError(f"status {ended.returncode} from {' '.join(map(str, command))}\n{ended.stderr}")
    return ended.stdout


def firmware() -> Path:
    return Path(os.environ["DM_VM_BINARY"])


def unpacked(pattern: str) -> Path:
    """A file of the packages that tests/vm/prepare has unpacked."""
    return next(Path(os.environ["DM_VM_FILES"], "guest").glob(pattern))


def boot_arguments(folder: Path, modules: Sequence[str], files: Path | None = None, options: str = "") -> list[str]:
    """Builds an initramfs in `folder` that loads `modules` and holds `files`, and returns QEMU's arguments for it."""
    root = folder / "root"
    initramfs = folder / "initramfs"
    for name in ("bin", "data", "dev", "etc", "lib", "proc", "run/dm-console", "sys", "tmp"):
        (root / name).mkdir(parents=True)
    shutil.copy(HERE / "init", root)
    shutil.copy(HERE / "bench.sh", root / "etc")
    shutil.copy(unpacked("bin/busybox"), root / "bin")
    shutil.copy(firmware(), root / "bin/dm-console")
    for library in LIBRARIES:
        shutil.copy(Path("/usr/lib/aarch64-linux-gnu", library), root / "lib")
    shutil.copytree("/usr/share/alsa", root / "usr/share/alsa")
    (root / "etc/passwd").write_text("root:x:0:0::/:/bin/sh\nnobody:x:65534:65534::/:/bin/sh\n")
    (root / "etc/group").write_text("root:x:0:\naudio:x:29:\nnogroup:x:65534:\n")
    (root / "etc/modules").write_text("\n".join(modules))
    if modules:
        add_modules(root, modules)
    if files:
        shutil.copytree(files, root, dirs_exist_ok=True)
    tool("sh", "-c", 'find . | cpio --quiet -o -H newc -R 0:0 >"$0"', initramfs, cwd=root)
    kernel = unpacked("lib/modules/*/vmlinuz")
    return ["-kernel", str(kernel), "-initrd", str(initramfs), "-append", f"loglevel=3 panic=-1 {options}"]


def add_modules(root: Path, modules: Sequence[str]) -> None:
    """Unpacks them, with those they need, on the host, where that is far quicker."""
    source = unpacked("lib/modules/*")
    target = root / "lib/modules" / source.name
    target.mkdir(parents=True)
    plan = tool("/sbin/modprobe", "-d", source.parents[2], "-S", source.name, "--show-depends", "-a", *modules)
    for module in {Path(line.split()[1]) for line in plan.splitlines() if line.startswith("insmod")}:
        tool("xz", "-d", shutil.copy(module, target))
    for index in ("modules.order", "modules.builtin"):
        shutil.copy(source / index, target)
    tool("/sbin/depmod", "-b", root, source.name)
