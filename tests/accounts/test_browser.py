"""The pages in Chromium, under the real Content-Security-Policy."""

import asyncio
import socket

import pytest
import uvicorn
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright

from tests.accounts.records import add_attempt, add_referral
from tests.accounts.site import PASSWORD
from tests.browser import CHROMIUM, WCAG, needs_browser

pytestmark = [pytest.mark.anyio, needs_browser]


@pytest.fixture
async def page(site):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        config = uvicorn.Config(site.app, log_config=None, lifespan="off", ws="none")
        server = uvicorn.Server(config)
        serving = asyncio.create_task(server.serve([listener]))
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM)
            yield await browser.new_page(
                base_url=f"http://127.0.0.1:{listener.getsockname()[1]}",
                viewport={"width": 320, "height": 700},
            )
            await browser.close()
        server.should_exit = True
        await serving


async def check(page):
    await page.wait_for_load_state()
    assert await page.evaluate("document.documentElement.scrollWidth") <= 320, page.url
    results = await Axe().run(page, options=WCAG)
    assert not results.violations_count, results.generate_report()


async def test_a_first_admin_reaches_every_page_on_a_phone_with_no_wcag_violation(page, site, db):
    await add_referral(db, faltantes=["Eletrocardiograma"])
    await add_attempt(db, tokens_prompt=1800, tokens_resposta=90, custo=0.01)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda line: "Content Security" in line.text and errors.append(line.text))

    await page.goto("/entrar")
    await check(page)
    await page.goto(await site.first_link())
    await page.get_by_label("E-mail").fill("ana@example.org")
    await page.get_by_label("Nome completo").fill("Ana Souza")
    await page.get_by_label("Senha").fill("1234567890")
    await page.get_by_role("button").click()
    await check(page)
    await page.get_by_label("Senha").fill(PASSWORD)
    await page.get_by_role("button").click()
    await page.wait_for_url("/")

    await page.goto("/admin/usuarios")
    await page.get_by_label("E-mail", exact=True).fill("bia@example.org")
    await page.get_by_role("button", name="Criar link").click()
    await check(page)
    assert "/convite/" in await page.locator("#segredo").inner_text()
    await page.get_by_role("link", name="bia@example.org").click()
    await check(page)
    await page.goto("/admin/unidades")
    await page.get_by_label("Nome da unidade").fill("UBS 7")
    await page.get_by_label("CNES (opcional)").fill("123")
    await page.get_by_role("button", name="Cadastrar").click()
    await check(page)
    await page.get_by_label("CNES (opcional)").fill("0012345")
    await page.get_by_role("button", name="Cadastrar").click()
    await page.get_by_role("link", name="UBS 7").click()
    await check(page)
    await site.token("ana@example.org")
    others = ("/admin?de=ontem", "/admin/auditoria", "/conta?feito=senha", "/entrar?conta=99")
    for path in ("/admin", *others):
        await page.goto(path)
        await check(page)
    assert errors == []
