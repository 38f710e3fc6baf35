"""Fetches the MicroPython that the project is tested with, and keeps it in the user's cache."""

import hashlib
import http.client
import urllib.request

import platformdirs

from pegboard_tools.errors import CommandError
from pegboard_tools.install import release
from pegboard_tools.output import write_whole
from pegboard_tools.tested import Build

SITE = "https://micropython.org/resources/firmware/"
CACHE = platformdirs.user_cache_path("pegboard", appauthor=False)
PATIENCE_S = 30
_NO_TRUSTED_ISSUER = 20  # OpenSSL's "unable to get local issuer certificate"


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
        if getattr(cause, "verify_code", None) == _NO_TRUSTED_ISSUER:
            raise CommandError(
                f"this Python lacks the certificates to check {url}. On macOS, run `Install "
                f"Certificates.command` in Python's folder in Applications. Or: {by_hand}"
            ) from error
        raise CommandError(f"cannot download {url} ({cause}). {by_hand}") from error
    found = hashlib.sha256(data).hexdigest()
    if found != build.sha256:
        raise CommandError(
            f"what came from {url} has the SHA-256 {found}, not {build.sha256}, so it was not "
            f"used. It may be cut short, or be a network's login page. {by_hand}"
        )
    return data
