"""The files of an installation, compiled for one kind of board."""

import hashlib
import importlib.metadata
import struct
import subprocess
import tempfile
import zlib
from pathlib import Path, PurePosixPath

import mpy_cross  # type: ignore[import-untyped]

from pegboard import archive
from pegboard_tools import paths
from pegboard_tools.errors import CommandError
from pegboard_tools.install import notices

MAIN = "/main.py"
PACKAGE = "/pegboard"
MAIN_DIGEST = f"{PACKAGE}/main.sha256"  # tells a later update that main.py is ours to replace
ARCHIVE = f"{PACKAGE}/{archive.FILE}"
NOTICES = f"{PACKAGE}/NOTICES.txt"
MPY_VERSION = (6, 3)  # what mpy-cross writes, and MicroPython has read since 1.23

# In the order of py/persistentcode.h.
ARCHITECTURES = (
    *("-", "x86", "x64", "armv6", "armv6m", "armv7m", "armv7em", "armv7emsp", "armv7emdp"),
    *("xtensa", "xtensawin", "rv32imc"),
)

_UNPACKERS = (f"{PACKAGE}/__init__.py", f"{PACKAGE}/archive.py")
_ONLY_FOR_CPYTHON = (f"{PACKAGE}/viper.py",)
_LIBRARY_FOLDER = f"{PACKAGE}/device/circuitpython"
_LIBRARIES = {
    "neopixel.py": "adafruit-circuitpython-neopixel",
    "adafruit_pixelbuf.py": "adafruit-circuitpython-pixelbuf",
}
# What editors and file managers leave beside the sources, and the type checkers' marker.
_LITTER = ("__pycache__", "py.typed", "Thumbs.db", "desktop.ini", "*~", "*.mpy", "*.orig", ".*")


def build(mpy_version: tuple[int, int] = MPY_VERSION, arch: str = "armv6m") -> dict[str, bytes]:
    """Every file of the firmware, by its path on the board."""
    if mpy_version != MPY_VERSION:
        raise CommandError(
            "this board's MicroPython takes .mpy version {}.{}, but pegboard compiles for {}.{}. "
            "Install one that does with `pegboard flash --download` or `--uf2 FILE`.".format(
                *mpy_version, *MPY_VERSION
            )
        )
    # As text, so that a checkout with Windows line ends gives the same bytes.
    files = {MAIN: paths.FIRMWARE_MAIN.read_text(encoding="utf-8").encode()}
    files[MAIN_DIGEST] = hashlib.sha256(files[MAIN]).hexdigest().encode()
    packed = {}
    for path, source in sorted(source_files().items()):
        if not path.endswith(".py"):
            files[path] = source.read_bytes()
        elif path not in _ONLY_FOR_CPYTHON:
            code, compiled = _compile(source, path, arch), path.removesuffix(".py") + ".mpy"
            if path in _UNPACKERS:
                files[compiled] = code
            else:
                packed[compiled.removeprefix(PACKAGE)] = code
    return files | {ARCHIVE: _pack(packed), NOTICES: notices_text().encode()}


def source_files() -> dict[str, Path]:
    """All of the firmware's package, and Adafruit's driver, by where they belong on a board."""
    sources = {}
    for source in paths.FIRMWARE_PACKAGE.rglob("*"):
        inside = source.relative_to(paths.FIRMWARE_PACKAGE)
        if source.is_file() and not _is_litter(inside):
            sources[f"{PACKAGE}/{inside.as_posix()}"] = source
    for name, distribution in _LIBRARIES.items():
        sources[f"{_LIBRARY_FOLDER}/{name}"] = _library_file(distribution, name)
    return sources


def notices_text() -> str:
    return notices.text(_LIBRARIES.values())


def _pack(modules: dict[str, bytes]) -> bytes:
    """In the format that pegboard/archive.py describes."""
    folders = {str(folder) for path in modules for folder in PurePosixPath(path).parents[:-1]}
    places = dict.fromkeys(sorted(folders), archive.FOLDER)
    start = archive.LENGTH_BYTES + archive.ENTRY_BYTES * (len(folders) + len(modules))
    for path, code in modules.items():
        places[path] = start
        start += len(code)
    index = b"".join(
        struct.pack("<II", zlib.crc32(path.encode()), at) for path, at in places.items()
    )
    return len(index).to_bytes(archive.LENGTH_BYTES, "little") + index + b"".join(modules.values())


def _is_litter(path: Path) -> bool:
    return any(Path(part).match(pattern) for part in path.parts for pattern in _LITTER)


def _library_file(distribution: str, name: str) -> Path:
    """Found without importing it: on a PC that would start Blinka, which refuses to run."""
    try:
        return Path(str(importlib.metadata.distribution(distribution).locate_file(name)))
    except importlib.metadata.PackageNotFoundError as error:
        raise CommandError(f"the LED driver is missing: pip install {distribution}") from error


def _compile(source: Path, path: str, arch: str) -> bytes:
    shown = path.removeprefix(f"{PACKAGE}/")  # in tracebacks
    with tempfile.TemporaryDirectory() as folder:
        # Plain relative names, because mpy-cross on Windows cannot open every Unicode path.
        Path(folder, "in.py").write_bytes(source.read_bytes())
        options = [f"-march={arch}", "-s", shown, "-o", "out.mpy", "in.py"]
        compiler = mpy_cross.run(*options, cwd=folder, stderr=subprocess.PIPE)
        complaint = compiler.communicate()[1].decode(errors="replace").strip()
        if compiler.returncode:
            raise CommandError(
                f"{source} does not compile:\n{complaint.replace('in.py', source.name)}"
            )
        code = Path(folder, "out.mpy").read_bytes()
    _check_header(code, arch)
    return code


def _check_header(code: bytes, arch: str) -> None:
    """A later mpy-cross may write a format that the board would refuse only once it is installed.

    The header is "M", the version, and for machine code its architecture and minor version.
    """
    major, minor = MPY_VERSION
    machine_code = ARCHITECTURES.index(arch) << 2 | minor
    if code[:3] not in (bytes([ord("M"), major, flags]) for flags in (0, machine_code)):
        raise CommandError(
            f"mpy-cross did not write .mpy version {major}.{minor} for {arch} (its file begins "
            f"{code[:3].hex(' ')}). Install one that does: pip install mpy-cross==1.29.0.post2"
        )
