"""Makes this folder's files. It runs only against release eab4a91: see README.md."""

import html
import json
import re
import shutil
import tempfile
from pathlib import Path

import ingest
from tests.clinic import HYPERTENSION, Clinic, Held, Prompt, installed, reads_hypertension
from webapp.search.vocabulary import Vocabulary
from webapp.settings import Settings
from webapp.store.backup import write_backup
from webapp.store.embedded import EmbeddedServer
from webapp.store.migrations import migrate

HERE = Path(__file__).resolve().parent
EXAMPLES = Path(ingest.__file__).parent / "examples"
KEPT = ("id", "status", "urgent", "section", "risk", "cid", "justification", "referral")
CHART = """\
S: Mulher, 71 anos, hipertensa há 20 anos. Cefaleia ocasional.
Tabagista? Sim. Dor torácica? Não.
Alergia a dipirona, AAS.
Medicações: losartana 100 mg/dia, clortalidona 25 mg/dia, anlodipino 10 mg/dia
O: PA 164x98 em 02/03 e 160x100 em 16/03
Exames (10/03): creatinina 1,1; potássio 4,2
A: HAS resistente
P: encaminho à cardiologia"""
OUTLINE_NOTE = """\
Título: Exemplo de nota de encaminhamento para Genética
Identificação: Nota de exemplo 9 (Genética), sem validade clínica

## Consulta em Genética - Doença de Pompe

Condições clínicas que indicam a necessidade de encaminhamento ambulatorial:

Classificação de risco: Amarela

- Fraqueza muscular proximal progressiva com CPK acima de 500 U/L (CID E74.0).

Conteúdo descritivo mínimo que o encaminhamento deve ter:

1. Sinais e sintomas;
2. CPK, com data.
"""


def final_text(doctor, case):
    page = doctor.get(f"/casos/{case['id']}/revisao").text
    found = re.search(r'(?s)<textarea[^>]*name="text"[^>]*>(.*?)</textarea>', page)
    return html.unescape(found[1]).strip() if found else None


def guided_cases(clinic, doctor):
    def start(text=HYPERTENSION, condition="Hipertensão", **extra):
        return doctor.change(doctor.start(text, **extra), section=clinic.section(condition))

    yield "guided", start()
    yield "chart", start(CHART)
    yield "no section", doctor.change(doctor.start(), section=None)
    yield "other patient", doctor.say(start(), "Outro paciente: homem, 35 anos, com lombalgia.")
    yield "corrected", doctor.say(start(), "Na verdade, losartana 50 mg/dia.")
    yield "age corrected", doctor.say(start(), "corrigindo: tem 64 anos")
    yield "numbered answers", doctor.say(doctor.say(start(), "sim"), "Creatinina 1,3 em 10/03")
    yield "question", doctor.say(start(), "Quais exames são necessários para encaminhar?")
    yield "identifiers", start(f"Paciente Fulana de Tal, CPF 111.111.111-11. {HYPERTENSION}")
    yield "check", start(purpose="conferencia")
    yield (
        "ticked",
        doctor.change(
            start(),
            criteria={"C2": True, "C3": False},
            risk="Vermelha",
            cid="I15.9",
            justification="Mora longe e não tem como repetir os exames.",
        ),
    )
    entries = {"F1": "Tontura matinal há 2 meses", "F4": "Sim", "age": "63 anos"}
    yield "field entries", doctor.change(start(), fields=entries)
    case = start(f"{HYPERTENSION} Gosta de pescar.")
    document = clinic.sql("SELECT * FROM encaminha.casos WHERE id = %s", case["id"])[0]
    clauses = next(one for one in document.values() if isinstance(one, dict))["clauses"]
    yield "taken out", doctor.change(case, printed={clauses[-1]["id"]: False})
    emergency = f"{HYPERTENSION} Está com dor torácica em aperto há 40 minutos e sudorese fria."
    yield "alert", start(emergency)
    yield "alert dismissed", doctor.change(start(emergency), urgent=False)
    case = doctor.change(start(), criteria={"C2": True}, fields={"F4": "Sim"})
    edited = f"{final_text(doctor, case)}\nPrefere consulta pela manhã."
    doctor.submit(f"/casos/{case['id']}/revisao", revisao=case["revision"], text=edited)
    yield "text edited", case
    case = doctor.change(start(CHART), criteria={"C2": True})
    edited = final_text(doctor, case).replace("Cefaleia ocasional", "Cefaleia nucal ocasional")
    doctor.submit(f"/casos/{case['id']}/revisao", revisao=case["revision"], text=edited)
    yield "line edited", case
    yield "letter", doctor.confirm(start(purpose="conferencia"))
    yield "confirmed", doctor.confirm(doctor.change(start(), criteria={"C2": True}))
    yield "closed", doctor.post(f"/api/cases/{start()['id']}/close").json()
    pompe = "Homem, 30 anos, com fraqueza proximal progressiva. CPK 900 em 10/03."
    yield "outline", start(pompe, "Doença de Pompe")


def assisted_cases(clinic, doctor):
    yield "model", doctor.start(f"{HYPERTENSION} Boa adesão.")
    yield "model, adherence unsaid", doctor.start()
    case = doctor.start()
    clinic.standin.chat = lambda body: {"kind": "case"}
    yield "model, corrected", doctor.say(case, "Na verdade, PA 170x104 em 02/03.")
    clinic.standin.chat = lambda body: (
        reads_hypertension(body) | {"urgent": Prompt(body).clauses("cefaleia")}
    )
    yield (
        "model's alert dismissed",
        doctor.change(doctor.start(f"{HYPERTENSION} Boa adesão."), urgent=False),
    )
    clinic.standin.chat = held = Held()
    case = doctor.start_without_waiting()
    held.asked.wait(30)
    yield "waiting", case


def main(folder):
    seen = {}

    def record(doctor, cases):
        for name, case in cases:
            shown = doctor.read(case)
            seen[name] = {key: shown[key] for key in KEPT} | {
                "met": [one["id"] for one in shown["criteria"] if one["state"] == "met"],
                "fields": {one["id"]: one["value"] for one in shown["fields"] if one["value"]},
                "draft": final_text(doctor, case),
            }

    (folder / "nota.md").write_text(OUTLINE_NOTE)
    (home := folder / "home").mkdir()
    shutil.copy(HERE / "vocabulary.yaml", home)
    (HERE / "outline.yaml").unlink(missing_ok=True)
    with EmbeddedServer(folder).hold() as url:
        Clinic(Settings(home, {"DATABASE_URL": url}), None).in_database(migrate)
        with installed(home, url) as clinic:
            clinic.ingest("preview", folder / "nota.md", "--export", HERE / "outline.yaml")
            clinic.ingest("add", HERE / "outline.yaml", EXAMPLES / "cardiologia.md")
            with clinic.serving():
                doctor = clinic.doctor()
                record(doctor, guided_cases(clinic, doctor))
        with installed(home, url, "openrouter-free", ["reindex"]) as clinic, clinic.serving():
            doctor = clinic.doctor()
            record(doctor, assisted_cases(clinic, doctor))
            clinic.in_database(lambda db: write_backup(db, HERE / "backup.zip"))
            clinic.standin.chat.release.set()
            shutil.copy(clinic.settings.routes_file, HERE / "routes.yaml")
    (HERE / "cases.json").write_text(json.dumps(seen, ensure_ascii=False, indent=1) + "\n")
    names = {}
    for name, concept in Vocabulary.load().concepts.items():
        names.setdefault(concept.kind.value, []).append(name)
    (HERE / "concepts.json").write_text(json.dumps(names, ensure_ascii=False, indent=0) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
