"""The JSON API in guided mode, on the example notes."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.clinic import EMERGENCY, HYPERTENSION, eventually, item

NODULE = "Homem, 61 anos, tabagista. TC de tórax de 10/03 com nódulo pulmonar espiculado de 14 mm."


def test_a_case_goes_from_one_message_to_a_referral(doctor):
    case = doctor.start()
    assert case["section"]["title"] == "Consulta em Cardiologia - Hipertensão Arterial Sistêmica"
    assert case["sources"][0] == case["section"]
    assert (case["mode"], case["status"], case["referral"]) == ("guided", "PENDENTE", None)
    assert case["usage"] == {"attempts": 0, "tokens_prompt": 0, "tokens_completion": 0}
    assert "losartana 100 mg/dia" in item(case, "F3")["value"]

    case = doctor.change(case, criteria={"C2": True}, fields={"F4": "Sim"}, cid="i10")
    assert (case["verdict"], case["risk"], case["cid"]) == ("eligible", "Amarela", "I10")

    case = doctor.confirm(case)
    assert case["status"] == "FINALIZADO"
    for words in (
        "EXEMPLO, SEM VALIDADE CLÍNICA\nCARDIOLOGIA - Hipertensão Arterial Sistêmica",
        "Feminino, 62 anos. CID-10 I10. Risco: Amarela",
        "Pressão arterial acima da meta apesar de três anti-hipertensivos",
        "PA 164x98 em 02/03 e 160x100 em 16/03",
        "Nota de exemplo 1",
        "Dra. Teste, CRM-DF 1234, UBS 2",
        "Sem apoio de IA",
    ):
        assert words in case["referral"]


def test_the_most_urgent_met_criterion_gives_the_colour(doctor):
    case = doctor.change(doctor.start(), criteria={"C4": True})
    assert case["risk"] == "Verde"
    assert doctor.change(case, criteria={"C2": True})["risk"] == "Amarela"
    assert doctor.change(case, criteria={"C2": None})["risk"] == "Verde"


def test_a_colour_that_departs_from_the_note_is_printed_beside_the_notes(doctor):
    case = doctor.change(doctor.start(), criteria={"C4": True}, risk="Vermelha")
    assert "Risco (do solicitante): Vermelha; pela nota: Verde" in doctor.confirm(case)["referral"]


def test_one_criterion_ruled_out_does_not_rule_out_the_others(doctor):
    case = doctor.change(doctor.start(), criteria={"C2": False})
    assert case["verdict"] == "undetermined"
    assert doctor.change(case, criteria={"C3": False, "C4": False})["verdict"] == "not_eligible"


def test_referring_without_a_met_criterion_needs_a_justification(doctor):
    case = doctor.change(doctor.start(), risk="Azul")
    refused = doctor.post(f"/api/cases/{case['id']}/confirm")
    assert refused.status_code == 422
    assert "justificativa" in refused.json()["detail"]
    doctor.change(case, justification="Não tolera outras classes")
    assert "Não tolera outras classes" in doctor.confirm(case)["referral"]


def test_several_destinations_are_the_professionals_choice(doctor):
    case = doctor.change(doctor.start(NODULE), criteria={"C1": True, "C3": True}, risk="Amarela")
    assert case["destinations"] == ["Pneumologia", "Cirurgia Torácica"]
    assert "destino" in doctor.post(f"/api/cases/{case['id']}/confirm").json()["detail"]
    referral = doctor.confirm(doctor.change(case, destination="Cirurgia Torácica"))["referral"]
    assert "CIRURGIA TORÁCICA - Nódulo Pulmonar" in referral
    assert "6 a 8 mm" not in referral


def test_a_remark_that_adds_an_indication_can_be_ticked(doctor):
    case = doctor.start(NODULE)
    [remark] = [criterion for criterion in case["criteria"] if criterion["id"].startswith("R")]
    assert doctor.change(case, criteria={remark["id"]: True})["verdict"] == "eligible"


def test_an_emergency_notice_stays_until_dismissed_and_that_is_recorded(guided, doctor):
    case = doctor.start(EMERGENCY)
    assert (case["verdict"], case["urgent"]) == ("emergency", True)
    assert "SAMU 192" in case["reply"]
    assert "dor torácica" in case["reply"]
    assert doctor.say(case, "Obrigado")["reply"].startswith("Possível emergência")
    assert not doctor.change(case, urgent=False)["urgent"]
    assert not doctor.say(case, "Usa AAS 100 mg/dia.")["urgent"]
    trail = guided.sql("SELECT acao FROM encaminha.auditoria WHERE alvo = %s", case["id"])
    assert {"acao": "alerta.dispensado"} in trail
    assert doctor.say(case, EMERGENCY.partition("com ")[2])["urgent"]


@pytest.mark.parametrize(
    "later", ["voltou agora com sangramento vaginal", "agora PA 160x110 e dor epigástrica"]
)
def test_a_dismissed_alert_does_not_silence_a_later_emergency(doctor, later):
    case = doctor.start("Mulher, 31 anos, gestante de 32 semanas. PA 142x92 hoje, cefaleia.")
    assert case["urgent"]
    doctor.change(case, urgent=False)
    assert not doctor.say(case, "Gestante em uso de sulfato ferroso 40 mg/dia.")["urgent"]
    assert doctor.say(case, later)["urgent"]


def test_changing_the_age_in_its_field_reopens_the_criteria_that_speak_of_age(doctor):
    case = doctor.start(HYPERTENSION.replace("62 anos", "26 anos"))
    doctor.change(case, criteria={"C2": True, "C3": True})
    case = doctor.change(case, fields={"age": "62"})
    assert [item(case, id_)["state"] for id_ in ("C2", "C3")] == ["met", "open"]


def test_a_cid_does_not_follow_the_case_to_another_section(guided, doctor):
    case = doctor.change(doctor.start(), cid="I10")
    assert doctor.change(case, section=guided.section("Asma"))["cid"] is None


def test_the_notes_own_emergency_criterion_raises_the_notice(doctor):
    case = doctor.change(doctor.start(), criteria={"C1": True})
    assert case["verdict"] == "emergency"


def test_a_red_flag_typed_into_a_field_raises_the_notice(doctor):
    assert doctor.change(doctor.start(), fields={"F1": EMERGENCY})["urgent"]


def test_a_stale_revision_is_not_confirmed(doctor):
    seen = doctor.change(doctor.start(), criteria={"C2": True})
    doctor.change(seen, risk="Azul")
    stale = doctor.post(f"/api/cases/{seen['id']}/confirm", json={"revision": seen["revision"]})
    assert stale.status_code == 409
    assert doctor.read(seen)["status"] == "PENDENTE"


def test_confirming_many_times_at_once_makes_one_referral(guided, doctor):
    case = doctor.change(doctor.start(), criteria={"C2": True})
    url, seen = f"/api/cases/{case['id']}/confirm", {"revision": case["revision"]}
    with ThreadPoolExecutor(4) as threads:
        replies = list(threads.map(lambda _: doctor.post(url, json=seen), range(4)))
    assert [reply.status_code for reply in replies] == [200] * 4
    assert len(_versions(guided, case)) == 1


def test_amending_keeps_the_earlier_version(guided, doctor):
    case = doctor.refer()
    assert doctor.patch(f"/api/cases/{case['id']}", json={"risk": "Azul"}).status_code == 409
    doctor.post(f"/api/cases/{case['id']}/reopen")
    amended = doctor.confirm(doctor.say(case, "Creatinina 1,1 e potássio 4,2 em 20/03."))
    assert _versions(guided, case) == [case["referral"], amended["referral"]]
    assert "Creatinina 1,1" in amended["referral"]


def _versions(clinic, case):
    stored = "SELECT texto FROM encaminha.encaminhamentos WHERE caso_id = %s ORDER BY versao"
    return [row["texto"] for row in clinic.sql(stored, case["id"])]


def test_only_a_case_that_never_had_a_referral_can_be_deleted(doctor):
    pending, confirmed = (f"/api/cases/{case['id']}" for case in (doctor.start(), doctor.refer()))
    assert doctor.delete(pending).status_code == 204
    assert doctor.get(pending).status_code == 404
    doctor.post(f"{confirmed}/reopen")
    assert doctor.delete(confirmed).status_code == 409


def test_a_case_can_be_closed_without_a_referral(doctor):
    closed = doctor.post(f"/api/cases/{doctor.start()['id']}/close").json()
    assert (closed["status"], closed["referral"]) == ("NAO_ELEGIVEL", None)


def test_a_repeated_request_with_an_idempotency_key_is_one_turn(doctor):
    def send(text):
        key = {"Idempotency-Key": "abc"}
        return doctor.post("/api/cases", json={"text": text}, headers=key).json()["id"]

    with ThreadPoolExecutor(4) as threads:
        [case_id] = set(threads.map(send, [HYPERTENSION] * 4))
    assert send(NODULE) != case_id


def test_identifiers_stay_out_of_the_referral(doctor):
    case = doctor.start(f"Paciente Joana Prates, CPF 529.982.247-25. {HYPERTENSION}")
    doctor.change(case, fields={"F4": "Sim, segundo a filha, tel (61) 99876-5432"})
    referral = doctor.confirm(doctor.change(case, criteria={"C2": True}))["referral"]
    assert not any(part in referral for part in ("Joana", "Prates", "529", "99876"))


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        ({"criteria": {"C99": True}}, "C99"),
        ({"criteria": {"C2": "sim"}}, "criteria.C2"),
        ({"fields": {"F99": "x"}}, "F99"),
        ({"section": "nenhuma"}, "condição"),
        ({"risk": "Roxa"}, "risk"),
        ({"cid": "hipertensão"}, "CID-10"),
        ({"destination": "Marte"}, "Destino"),
        ({"urgent": True}, "urgent"),
        ({"status": "FINALIZADO"}, "status"),
        ({"include": 7}, "mensagem"),
    ],
)
def test_a_bad_change_names_its_cause_and_changes_nothing(doctor, edit, named):
    case = doctor.start()
    refused = doctor.patch(f"/api/cases/{case['id']}", json={"justification": "x"} | edit)
    assert refused.status_code == 422
    assert named in refused.json()["detail"]
    assert doctor.read(case) == case


@pytest.mark.parametrize("body", [b"", b"[]", b"{", b'{"text": 1}', b'{"text": " \\u0000 "}'])
def test_a_malformed_or_empty_message_is_refused(doctor, body):
    refused = doctor.post("/api/cases", content=body, headers={"Content-Type": "application/json"})
    assert refused.status_code == 422


def test_a_long_message_passes_and_one_past_the_limit_is_refused(doctor):
    assert doctor.start((HYPERTENSION + "\n") * 110)["section"]
    refused = doctor.post("/api/cases", json={"text": "a " * 16_000})
    assert refused.status_code == 413
    assert "30.000" in refused.json()["detail"]


def test_turns_past_the_limit_are_refused_for_that_user_only_and_keep_the_text(open_clinic):
    clinic = open_clinic(ENCAMINHA_TURNS_PER_MINUTE="2")
    doctor = clinic.doctor()
    case = doctor.say(doctor.start(), "Boa adesão.")
    assert doctor.post("/api/cases", json={"text": "Olá"}).status_code == 429
    page = doctor.submit(f"/casos/{case['id']}/mensagens", text="Nega tabagismo")
    assert page.status_code == 429
    assert "Nega tabagismo</textarea>" in page.text
    assert doctor.change(case, risk="Verde")["risk"] == "Verde"
    assert clinic.doctor().start()["section"]


def test_a_message_stuck_in_the_database_does_not_hold_up_other_users(guided, doctor):
    case, other = doctor.start(), guided.doctor()
    blocked = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = %s"
    with ThreadPoolExecutor(1) as thread, psycopg.connect(guided.settings.database_url) as holder:
        holder.execute("SELECT 1 FROM encaminha.casos WHERE id = %s FOR UPDATE", [case["id"]])
        stuck = thread.submit(doctor.say, case, "Boa adesão.")
        eventually(lambda: guided.sql(blocked, holder.info.dbname))
        assert other.start()["section"]
        assert not stuck.done()
    assert stuck.result()["revision"] > case["revision"]
