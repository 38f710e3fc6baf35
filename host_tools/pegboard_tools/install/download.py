"""Fetches the MicroPython that the project is tested with, and keeps it in the user's cache."""

import hashlib
import http.client
import urllib.request
from dataclasses import dataclass

import platformdirs

from pegboard_tools.errors import CommandError
from pegboard_tools.install import release
from pegboard_tools.output import write_whole

SITE = "https://micropython.org/resources/firmware/"
CACHE = platformdirs.user_cache_path("pegboard", appauthor=False)
PATIENCE_S = 30


@dataclass(frozen=True)
class Build:
    version: str
    file: str
    sha256: str


# By chip. The plain Pico's build also serves a Pico W, whose radio the board does not use.
TESTED = {
    "RP2040": Build(
        "1.28.0",
        "RPI_PICO-20260406-v1.28.0.uf2",
        "00aedb8431ebea83b470ef909509f16432c5b1b43e8f6eaf015f6f9560bc8152",
    ),
    "RP2350": Build(
        "1.28.0",
        "RPI_PICO2-20260406-v1.28.0.uf2",
        "e65ad62ae886a4f56da8ef2c07904fe504b92de69e5ae6489acf881bcf30b6ae",
    ),
}


def fetch(build: Build) -> release.Release:
    path = CACHE / build.file
    if not (path.exists() and hashlib.sha256(path.read_bytes()).hexdigest() == build.sha256):
        data = _download(build)
        CACHE.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
    return release.read(str(path))


def _download(build: Build) -> bytes:
    url = SITE + build.file
    by_hand = f"Download it on any computer, and run `pegboard flash --uf2 {build.file}`."
    print(f"Downloading {url}")
    try:
        with urllib.request.urlopen(url, timeout=PATIENCE_S) as response:
            data: bytes = response.read(release.SIZE_LIMIT)
    except (OSError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise CommandError(f"cannot download {url} ({cause}). {by_hand}") from error
    found = hashlib.sha256(data).hexdigest()
    if found != build.sha256:
        raise CommandError(
            f"what came from {url} has the SHA-256 {found}, not {build.sha256}, so it was not "
            f"used. It may be cut short, or be a network's login page. {by_hand}"
        )
    return data
