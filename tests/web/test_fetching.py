"""Getting what a page embeds from a CDN, which a local server plays. npm serves the other tests."""

import hashlib
import ssl
import threading
from contextlib import nullcontext
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
import trustme

from maze_generator.processing.errors import UsageError
from maze_generator.processing.hosts.browser.export import packages

pytestmark = pytest.mark.linux

CONTENT = bytes(range(256)) * 1000


def quiet(label, total):
    return nullcontext(lambda: None)


@pytest.fixture
def server(tmp_path, monkeypatch):
    """It serves the test's folder. The cache is empty, and there is no npm."""
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as it:
        authority, secure = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(secure)
        authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))  # Linux's store
        it.socket = secure.wrap_socket(it.socket, server_side=True)
        it.address = f"https://127.0.0.1:{it.server_port}"
        monkeypatch.setattr(packages, "CDN", it.address + "/{name}@{version}-{file}")
        monkeypatch.setattr(packages, "user_cache_path", lambda *_, **__: tmp_path / "cache")
        monkeypatch.setenv("PATH", "")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=it.serve_forever, args=[0.01]).start()
        yield it
        it.shutdown()


@pytest.fixture
def package(server):
    files = {"a.wasm": (hashlib.sha256(CONTENT).hexdigest(), len(CONTENT))}
    return packages.Package("lib", "1.2", files)


def test_a_file_is_fetched_once_with_a_bar_that_fills(package, tmp_path):
    (served := tmp_path / "lib@1.2-a.wasm").write_bytes(CONTENT)
    totals, steps = [], []

    def progress(label, total):
        totals.append(total)
        return nullcontext(lambda: steps.append(1))

    packages.fetch([package], progress)
    served.unlink()
    packages.fetch([package], progress)
    assert package.read("a.wasm") == CONTENT
    assert totals[-1] == len(steps) == 4


def test_a_certificate_that_the_system_does_not_trust_is_refused(package, tmp_path):
    (tmp_path / "lib@1.2-a.wasm").write_bytes(CONTENT)
    trustme.CA().cert_pem.write_to_path(tmp_path / "authority.pem")
    with pytest.raises(UsageError, match="CERTIFICATE_VERIFY_FAILED"):
        packages.fetch([package], quiet)
    assert not package.folder.exists()


def test_a_file_with_another_hash_is_never_kept(package, tmp_path):
    (tmp_path / "lib@1.2-a.wasm").write_bytes(CONTENT + b"!")
    with pytest.raises(UsageError, match="not those expected"):
        packages.fetch([package], quiet)
    assert not package.folder.exists()


def test_a_damaged_cache_is_mended(package, tmp_path):
    package.folder.mkdir(parents=True)
    (package.folder / "a.wasm").write_bytes(CONTENT[:9])
    (tmp_path / "lib@1.2-a.wasm").write_bytes(CONTENT)
    packages.fetch([package], quiet)
    assert package.read("a.wasm") == CONTENT


def test_with_no_network_it_says_what_to_put_where(server, package):
    server.shutdown()
    server.server_close()
    with pytest.raises(UsageError) as refusal:
        packages.fetch([package], quiet)
    address, place = (line.strip(" ->") for line in str(refusal.value).splitlines()[-2:])
    assert address == f"{server.address}/lib@1.2-a.wasm"
    assert place == str(package.folder / "a.wasm")
    package.folder.mkdir(parents=True)
    (package.folder / "a.wasm").write_bytes(CONTENT)
    packages.fetch([package], quiet)
