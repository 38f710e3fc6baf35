"""`make page`: packs the firmware, the simulator and MicroPython into one HTML file."""

import argparse
import base64
import gzip
import html
import json
import re
import subprocess
from pathlib import Path

from pegboard import VERSION
from pegboard_tools import paths
from pegboard_tools.install import bundle

SIZE_LIMIT = 1_500_000

_WEB = Path(__file__).with_name("web")
_TOOLS = Path(__file__).parents[2]
_SHARED = (
    "__init__.py",
    "backup/*.py",
    "sim/*.py",
    "ui/__init__.py",
    "ui/page/[a-z]*.py",
    "ui/page/__init__.py",
    "ui/shared/__init__.py",
    "ui/shared/assistant.py",
    "ui/shared/colours.py",
    "ui/shared/ending.py",
    "ui/shared/losses.py",
    "ui/shared/picker.py",
    "ui/shared/played.py",
    "ui/shared/review.py",
    "ui/shared/session.py",
    "ui/shared/teaching.py",
    "ui/shared/troubles.py",
    "ui/shared/words.py",
)
_ESBUILD = "node_modules/.bin/esbuild"
_NPM_PACKAGE = "node_modules/@micropython/micropython-webassembly-pyscript"


def files() -> dict[str, bytes]:
    """The files that MicroPython finds in the browser."""
    sources = bundle.source_files() | {bundle.MAIN: paths.FIRMWARE_MAIN}
    for source in (source for pattern in _SHARED for source in _TOOLS.glob(pattern)):
        sources["/" + source.relative_to(_TOOLS.parent).as_posix()] = source
    return {f"/lib{path}": _contents(source) for path, source in sorted(sources.items())}


def build(npm_prefix: Path) -> str:
    runtime = npm_prefix / _NPM_PACKAGE
    esbuild = [str(npm_prefix.resolve() / _ESBUILD), "page.js", "--bundle", "--format=esm"]
    contents = files()
    packed = {
        "wasm": _packed((runtime / "micropython.wasm").read_bytes()),
        "files": _packed(b"".join(contents.values())),
        "sizes": {path: len(data) for path, data in contents.items()},
    }
    parts = {
        "version": VERSION,
        "notices": html.escape(bundle.notices_text()),
        "packed": json.dumps(packed),
        "style": (_WEB / "page.css").read_text(encoding="utf-8"),
        "micropython": (runtime / "micropython.mjs").read_text(encoding="utf-8"),
        "script": subprocess.check_output(esbuild, cwd=_WEB, encoding="utf-8"),
    }
    template = (_WEB / "page.html").read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], template)


def _contents(source: Path) -> bytes:
    """WebAssembly has no viper. Without their decorator, the kernels are plain Python."""
    data = source.read_bytes()
    return data.replace(b"@micropython.viper", b"") if source.suffix == ".py" else data


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("npm_prefix", type=Path, help="where package.json's MicroPython is")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    if not (arguments.npm_prefix / _NPM_PACKAGE).is_dir():
        parser.error(f"MicroPython is not installed in {arguments.npm_prefix}: run `make page`")
    page = build(arguments.npm_prefix).encode()
    if len(page) > SIZE_LIMIT:
        parser.exit(1, f"The page has {len(page):,} bytes, and may have {SIZE_LIMIT:,}.\n")
    arguments.output.parent.mkdir(parents=True, exist_ok=True)
    arguments.output.write_bytes(page)
    print(f"Wrote {arguments.output}: {len(page):,} bytes. Open it in a browser.")


if __name__ == "__main__":
    main()
