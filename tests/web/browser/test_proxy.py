"""Behind nginx and TLS, configured as docs/deployment.md says."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser import needs_browser
from tests.clinic import PASSWORD, Held, eventually
from tests.web.browser.steps import confirm_and_copy, review, sign_in, sign_out, start

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
DOCS = Path(__file__).parents[3] / "docs" / "deployment.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")

pytestmark = [
    needs_browser,
    pytest.mark.skipif(not NGINX and "CI" not in os.environ, reason="needs nginx"),
]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def clinic(open_clinic, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    clinic = open_clinic("openrouter-free", ENCAMINHA_URL=f"https://localhost:{port}")
    openssl = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    openssl += " -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
    subprocess.run(openssl.split(), cwd=tmp_path, check=True, capture_output=True)
    server = (
        re.search(r"(?s)```nginx\n(.*?)```", DOCS.read_text())[1]
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("encaminha.example.org", "localhost")
        .replace("/etc/ssl/encaminha", str(tmp_path))
        .replace("http://127.0.0.1:8000", clinic.url)
    )
    folders = " ".join(f"{name}_temp_path {name};" for name in TEMPORARY)
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f" http {{ access_log access.log; {folders} {server} }}"
    )
    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            eventually(lambda: nginx.poll() is not None or is_listening(port))
            assert nginx.poll() is None
            clinic.public_url = f"https://localhost:{port}"
            yield clinic
        finally:
            nginx.terminate()


def test_a_referral_is_made_over_https_with_a_secure_cookie_and_live_stages(browser, clinic):
    model = clinic.standin.chat = Held()
    with browser.new_context(
        base_url=clinic.public_url,
        ignore_https_errors=True,
        permissions=["clipboard-read", "clipboard-write"],
    ) as context:
        page = context.new_page()
        assert "strict-transport-security" in page.goto("/").headers
        sign_in(page, clinic.doctor(admin=True))
        [cookie] = context.cookies()
        assert (cookie["name"], cookie["secure"], cookie["httpOnly"]) == (
            "__Host-encaminha",
            True,
            True,
        )

        try:
            start(page)
            # Only the stream fills this in, and the stream is still open.
            expect(page.locator("#etapa")).to_contain_text("Conferindo")
        finally:
            model.release.set()
        expect(page.locator(".criterion.met")).to_be_visible()
        review(page)
        assert "CARDIOLOGIA" in confirm_and_copy(page)

        page.goto("/admin/usuarios")
        page.get_by_label("E-mail", exact=True).fill("nova@example.org")
        page.get_by_role("button", name="Criar link").click()
        expect(page.locator("#segredo")).to_contain_text(f"{clinic.public_url}/convite/")
        sign_out(page)
        assert context.cookies() == []


def test_each_computer_is_throttled_by_its_own_address_and_no_link_is_logged(clinic, tmp_path):
    email, trust = (
        clinic.doctor().email,
        ssl.create_default_context(cafile=tmp_path / "fullchain.pem"),
    )

    def status(address, password, claims="192.0.2.1"):
        transport = httpx.HTTPTransport(verify=trust, local_address=address)
        with httpx.Client(transport=transport, base_url=clinic.public_url) as client:
            client.get("/convite/segredo")
            form = {"email": email, "password": password}
            return client.post(
                "/entrar", data=form, headers={"X-Forwarded-For": claims}
            ).status_code

    assert [status("127.0.0.2", "errada", f"192.0.2.{n}") for n in range(6)] == [401] * 5 + [429]
    assert status("127.0.0.3", PASSWORD) == 303
    assert "segredo" not in (tmp_path / "access.log").read_text()
