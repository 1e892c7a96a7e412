"""What a professional does on the pages."""

from playwright.sync_api import expect

from tests.clinic import HYPERTENSION, PASSWORD


def send(page, text):
    page.locator("#mensagem").fill(text)
    page.locator("#mensagem").press("Enter")


def start(page, text=HYPERTENSION):
    send(page, text)
    page.wait_for_url("**/casos/*")


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def criterion(page, words):
    return page.locator(".criterion", has_text=words)


def tick(page, words="três anti-hipertensivos"):
    press(criterion(page, words), "Atende")
    expect(page.locator(".criterion.met", has_text=words)).to_be_visible()


def review(page):
    page.get_by_role("button", name="Revisar").click()
    page.wait_for_url("**/revisao")


def confirm_and_copy(page):
    page.locator("#confirmar").click()
    press(page, "Copiar texto")
    expect(page.locator("#copiado")).to_have_text("Copiado.")
    return page.evaluate("navigator.clipboard.readText()")


def sign_in(page, doctor):
    page.get_by_label("E-mail").fill(doctor.email)
    page.get_by_label("Senha").fill(PASSWORD)
    press(page, "Entrar")
    expect(page.get_by_role("button", name="Sair")).to_be_visible()


def sign_out(page):
    press(page, "Sair")
    expect(page.get_by_role("heading", name="Entrar")).to_be_visible()
