"""From a blank Pico, with a server on this computer in the place of micropython.org."""

import hashlib
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from install.boot_rom import BootRom
from install.sample_uf2 import PICO_W, pack, program
from pegboard_tools import tested
from pegboard_tools.install import download

UF2 = pack(program(PICO_W))
BUILD = tested.Build("tested.uf2", hashlib.sha256(UF2).hexdigest())


@pytest.fixture
def site(monkeypatch, tmp_path):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.requests.append(self.path)
            self.send_response(state.status)
            self.send_header("Content-Length", str(state.length or len(state.body)))
            self.end_headers()
            self.wfile.write(state.body)

        def log_message(self, *_):
            pass

    def go_offline():
        server.shutdown()
        server.server_close()

    server = HTTPServer(("127.0.0.1", 0), Handler)
    state = SimpleNamespace(status=200, body=UF2, length=0, requests=[], go_offline=go_offline)
    state.server = server
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(download, "SITE", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setattr(download, "CACHE", tmp_path / "cache")
    monkeypatch.setitem(tested.BUILDS, "RP2040", BUILD)
    yield state
    go_offline()


@pytest.fixture
def blank(monkeypatch, tmp_path, pico, site):
    with BootRom(monkeypatch, tmp_path, lambda _: pico.plugged_in()) as rom:
        yield rom


def answer(monkeypatch, word):
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("builtins.input", lambda _: word)


def test_a_blank_pico_is_offered_micropython_and_then_plays(blank, site, pegboard, monkeypatch):
    answer(monkeypatch, "")
    status, text = pegboard("flash")
    assert (status, blank.taken, site.requests) == (0, [UF2], ["/tested.uf2"]), text
    assert "is running" in text


@pytest.mark.parametrize("word", ["n", None])
def test_nothing_is_fetched_without_a_yes(blank, site, pegboard, monkeypatch, word):
    if word:
        answer(monkeypatch, word)
    status, text = pegboard("flash")
    assert (status, blank.taken, site.requests) == (1, [], [])
    assert "pegboard flash --download" in text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"body": UF2[:-1] + b"!"}, f"not {BUILD.sha256}"),
        ({"body": b"<html>Log in to use this network"}, f"not {BUILD.sha256}"),
        ({"body": UF2[:512], "length": len(UF2)}, "cut short"),
        ({"status": 404}, "Not Found"),
        (None, "refused"),
    ],
    ids=["altered", "a login page", "cut short", "gone", "offline"],
)
def test_a_failed_download_says_what_to_do_by_hand(blank, site, pegboard, change, cause):
    vars(site).update(change) if change else site.go_offline()
    status, text = pegboard("flash", "--download")
    assert (status, blank.taken, list(download.CACHE.glob("*"))) == (1, [], [])
    assert cause in text
    assert "pegboard flash --uf2 tested.uf2" in text


def test_a_python_without_certificates_is_told_so(blank, site, pegboard, monkeypatch, tmp_path):
    """As python.org's for macOS is, until its Install Certificates.command is run."""
    monkeypatch.chdir(tmp_path)
    for name, options in (
        ("root", ""),
        ("site", "-CA root.pem -CAkey root.key -addext subjectAltName=IP:127.0.0.1"),
    ):
        new = f"-x509 -newkey ed25519 -nodes -subj /CN={name} -keyout {name}.key -out {name}.pem"
        subprocess.run(f"openssl req {new} {options}".split(), check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("site.pem", "site.key")
    site.server.socket = tls.wrap_socket(site.server.socket, server_side=True)
    monkeypatch.setattr(download, "SITE", download.SITE.replace("http:", "https:"))

    status, text = pegboard("flash", "--download")
    assert (status, blank.taken) == (1, [])
    assert "lacks the certificates" in text and "Install Certificates.command" in text
    assert "pegboard flash --uf2 tested.uf2" in text


def test_a_kept_download_serves_again_unless_it_is_damaged(site):
    for _ in range(2):
        assert download.fetch(BUILD).file == UF2
    assert len(site.requests) == 1
    (download.CACHE / BUILD.file).write_bytes(UF2[:1024])
    assert download.fetch(BUILD).file == UF2
    assert len(site.requests) == 2


def test_a_pico_2_is_given_its_own(monkeypatch, tmp_path, site, pegboard):
    with BootRom(monkeypatch, tmp_path, None, label="RP2350"):
        status, text = pegboard("flash", "--download")
    assert status == 1 and "RPI_PICO2-20260406-v1.28.0.uf2" in text  # the site has no such file
    assert len(site.requests) == 1
