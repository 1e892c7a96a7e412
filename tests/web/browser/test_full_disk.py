"""What a professional sees while the server cannot store anything."""

from playwright.sync_api import expect

from tests.browser import needs_browser
from tests.clinic import HYPERTENSION
from tests.web.browser.steps import send, start
from tests.web.test_full_disk import ACCEPT, DISK_FULL, REFUSE

pytestmark = needs_browser


def test_the_text_stays_in_the_box_and_a_held_answer_arrives_by_itself(open_clinic, visit):
    clinic = open_clinic("openrouter-private")
    page = visit(clinic, expects=["503"])
    clinic.sql(REFUSE.format(table="mensagens", code=DISK_FULL))
    send(page, HYPERTENSION)
    expect(page.locator("#erro")).to_contain_text("disco do servidor está cheio")
    expect(page.locator("#mensagem")).to_have_value(HYPERTENSION)

    clinic.sql(ACCEPT)
    clinic.sql(REFUSE.format(table="tentativas", code=DISK_FULL))
    start(page)
    expect(page.locator("[data-stage]")).to_contain_text("Sua mensagem está guardada")
    clinic.sql(ACCEPT)
    expect(page.locator("#resposta-1")).to_contain_text("com IA")
    assert len(clinic.standin.chat_requests) == 1
