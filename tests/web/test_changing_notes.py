"""The index and the schema change under a running server."""

from importlib.resources import files

import httpx
import pytest

from tests.clinic import HYPERTENSION, Held, installed, item
from webapp.store.migrations import migrate

CARDIOLOGY = (
    (files("ingest") / "examples/cardiologia.md")
    .read_text()
    .replace("Exemplo de nota", "Nota")
    .replace("Nota de exemplo 1 (Cardiologia), sem validade clínica", "Nota Técnica 1/2025")
)
STRICTER = CARDIOLOGY.replace("três anti-hipertensivos", "quatro anti-hipertensivos")


@pytest.fixture
def edition(tmp_path):
    def write(text):
        path = tmp_path / "cardiologia.md"
        path.write_text(text)
        return "add", path

    return write


def health(clinic):
    response = httpx.get(f"{clinic.url}/healthz")
    return response.status_code, " ".join(response.json()["problems"])


def test_an_empty_index_is_an_error_that_names_its_fix_never_no_results(open_clinic):
    clinic = open_clinic(notes=None)
    status, problem = health(clinic)
    assert (status, "ingest add" in problem) == (503, True)
    doctor = clinic.doctor()
    refused = doctor.post("/api/cases", json={"text": HYPERTENSION})
    assert (refused.status_code, "ingest add" in refused.text) == (503, True)
    assert "Nenhuma nota técnica está carregada" in doctor.get("/").text
    clinic.ingest("examples")
    assert health(clinic) == (200, "")
    assert doctor.start()["section"]


def test_a_stale_schema_is_an_error_that_names_its_fix_until_it_is_migrated(postgres, tmp_path):
    with (
        postgres.database("template0") as url,
        installed(tmp_path, url, notes=None) as clinic,
        clinic.serving(),
    ):
        status, problem = health(clinic)
        assert (status, "encaminha migrate" in problem) == (503, True)
        page = httpx.get(f"{clinic.url}/entrar")
        assert (page.status_code, "encaminha migrate" in page.text) == (503, True)
        clinic.in_database(migrate)
        clinic.ingest("examples")
        assert clinic.doctor().start()["section"]


def test_a_pending_case_is_reassessed_and_a_confirmed_one_keeps_its_text(open_clinic, edition):
    clinic = open_clinic(notes=edition(CARDIOLOGY))
    doctor = clinic.doctor()
    confirmed = doctor.refer()
    pending = doctor.change(doctor.start(), criteria={"C2": True, "C4": True}, fields={"F4": "Sim"})
    clinic.ingest(*edition(STRICTER))

    assert doctor.post(f"/api/cases/{pending['id']}/confirm").status_code == 409
    pending = doctor.read(pending)
    assert "quatro" in item(pending, "C2")["text"]
    assert [item(pending, id_)["state"] for id_ in ("C2", "C4")] == ["open", "met"]
    assert item(pending, "F4")["value"] == "Sim"
    kept = doctor.read(confirmed)
    assert (kept["referral"], kept["criteria"]) == (confirmed["referral"], confirmed["criteria"])
    assert "três anti" in doctor.get(f"/notas/{confirmed['section']['id']}").text


def test_a_tick_meant_for_the_old_version_does_not_land_on_the_new(open_clinic, edition):
    clinic = open_clinic(notes=edition(CARDIOLOGY))
    doctor = clinic.doctor()
    case = doctor.start()
    clinic.ingest(*edition(STRICTER))
    tick = doctor.patch(f"/api/cases/{case['id']}", json={"criteria": {"C2": True}})
    assert tick.status_code == 409


def test_a_case_on_a_removed_note_loses_its_section_and_keeps_its_facts(open_clinic, edition):
    clinic = open_clinic()
    doctor = clinic.doctor()
    case = doctor.change(doctor.start(), criteria={"C2": True})
    clinic.ingest("remove", "cardiologia.md")
    case = doctor.read(case)
    assert "Cardiologia" not in str([case["section"], case["sources"]])
    assert case["verdict"] != "eligible"
    clinic.ingest(*edition(CARDIOLOGY))
    case = doctor.change(case, section=clinic.section("Hipertensão"), criteria={"C2": True})
    referral = doctor.confirm(case)["referral"]
    assert "losartana" in referral
    assert "EXEMPLO" not in referral


def test_ingest_during_a_chat_loses_nothing_and_applies_no_stale_judgement(open_clinic, edition):
    clinic = open_clinic("openrouter-free", notes=edition(CARDIOLOGY))
    doctor, model = clinic.doctor(), Held()
    clinic.standin.chat = model
    case = doctor.start_without_waiting()
    model.asked.wait(30)
    clinic.ingest(*edition(STRICTER))
    model.release.set()
    case = doctor.answered(case)
    assert "quatro" in item(case, "C2")["text"]
    assert (item(case, "C2")["state"], item(case, "C2")["decided_by"]) == ("open", None)
    assert "losartana" in item(case, "F3")["value"]
