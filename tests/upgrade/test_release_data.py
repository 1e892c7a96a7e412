"""What release eab4a91 stored opens whole, and work on it goes on. See release/README.md."""

import html
import json
import re
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from ingest.cli import main as ingest
from tests.clinic import Doctor, apart, installed, item
from webapp.actions.accounts import create_token, start_session
from webapp.cli import database as commands
from webapp.language.vocabulary import Vocabulary
from webapp.store import migrations
from webapp.store.people import accounts, sessions

RELEASE = Path(__file__).parent / "release"
CASES = json.loads((RELEASE / "cases.json").read_text(encoding="utf-8"))
PENDING = [name for name, case in CASES.items() if case["status"] == "PENDENTE"]
RELEASED_MIGRATIONS = 3


def run(clinic, command, *arguments):
    done = apart(lambda: CliRunner().invoke(command, map(str, arguments), obj=clinic.settings))
    assert done.exit_code == 0, done.output
    return done.output


@pytest.fixture(scope="module", params=["migrate", "restore"])
def clinic(request, postgres, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with (
        postgres.database("template0") as url,
        installed(home, url, notes=None, ENCAMINHA_TURNS_PER_MINUTE="1000") as clinic,
    ):
        for name in ("routes.yaml", "vocabulary.yaml"):
            shutil.copy(RELEASE / name, home)
        with pytest.MonkeyPatch.context() as patch:
            if request.param == "migrate":  # the database as the release left it
                released = migrations.packaged()[:RELEASED_MIGRATIONS]
                patch.setattr(migrations, "packaged", lambda: released)
            run(clinic, commands.restore, RELEASE / "backup.zip")
        assert ("Applied" in run(clinic, commands.migrate)) == (request.param == "migrate")
        clinic.standin.chat = lambda body: {"kind": "case", "section": "A"}
        with clinic.serving():
            yield clinic


@pytest.fixture
def old(name):
    return CASES[name]


@pytest.fixture
def doctor(clinic, old):
    """The case's owner, signed in again."""
    owner = """SELECT email FROM encaminha.usuarios
        WHERE id = (SELECT usuario_id FROM encaminha.casos WHERE id = %s)"""
    email = clinic.sql(owner, old["id"])[0]["email"]

    async def sign_in(db):
        account = await accounts.by_email(db, email)
        cookie = await start_session(db, account)
        csrf = (await sessions.resume(db, cookie)).user.csrf
        return await create_token(db, account, old["id"][:8], None), cookie, csrf

    with Doctor(clinic.url, email, *clinic.in_database(sign_in)) as doctor:
        yield doctor


def page(doctor, case, path=""):
    response = doctor.get(f"/casos/{case['id']}{path}")
    assert response.status_code == 200
    return html.unescape(response.text)


def words(text):
    return set(re.findall(r"\w+(?:[,./]\d+)*", text.lower()))


def told(draft):
    """Without the verdict, which today's rules give, and the heading that is no more."""
    return re.sub(r"(?m)^Critério:.*|Risco.*|^Outras informações:", "", draft)


def assert_opens_whole(clinic, doctor, name, old):
    case = doctor.answered(old)
    for key in ("status", "urgent", "section", "cid", "justification", "referral"):
        assert case[key] == old[key], key
    if name == "model, adherence unsaid":  # the criterion's rule now asks what the model assumed
        assert (item(case, "C2")["state"], "adesão" in case["question"]["text"]) == ("open", True)
    elif old["met"]:
        assert [one["id"] for one in case["criteria"] if one["state"] == "met"] == old["met"]
        assert case["risk"] == old["risk"]
    for id_, value in old["fields"].items():
        assert words(value) <= words(item(case, id_)["value"] or "")
    shown = page(doctor, case)
    assert (old["referral"] or "") in shown
    for message in clinic.sql(
        "SELECT texto FROM encaminha.mensagens WHERE caso_id = %s", old["id"]
    ):
        assert words(message["texto"] or "") <= words(shown)
    if not old["draft"]:
        return
    review = page(doctor, case, "/revisao")
    if name == "line edited":  # that line prints differently now, so the edit is shown beside it
        assert old["draft"] in review
    else:
        assert words(told(old["draft"])) <= words(case["draft"])


def assert_goes_on_to_a_referral(clinic, doctor, name, old):
    if not old["section"]:
        doctor.change(old, section=clinic.section("Hipertensão"))
    doctor.say(old, "Usa também atenolol 25 mg/dia.")
    if name == "outline":
        criterion, wrong, right, correction = "C1", "900", "950", "Na verdade, CPK 950."
    else:
        criterion, wrong, right = "C2", "160x100", "172x106"
        correction = "Na verdade, PA 172x106 em 16/03."
    case = doctor.say(old, correction)
    assert (case["conflicts"], case["urgent"]) == ([], old["urgent"])
    alerts = re.findall("ALERTA DE EMERGÊNCIA.*", case["draft"])
    assert alerts == re.findall("ALERTA DE EMERGÊNCIA.*", old["draft"] or "")
    values = " ".join(field["value"] or "" for field in case["fields"])
    assert (right in values, wrong in values) == (True, False)

    reason = old["justification"] or "Não há como ajustar mais na unidade."
    case = doctor.change(old, criteria={criterion: True}, justification=reason, urgent=False)
    if name == "line edited":
        doctor.submit(
            f"/casos/{old['id']}/revisao", revisao=case["revision"], restaurar="", text=""
        )
    referral = doctor.confirm(old)["referral"]
    assert name in ("check", "letter") or {"atenolol", right} <= words(referral)
    assert name != "text edited" or "Prefere consulta pela manhã." in referral
    assert not words(referral) & {"fulana", "pescar", "lombalgia"}
    assert not re.search(r"(?m)^(\w+): \1:", referral)


@pytest.mark.parametrize("name", CASES)
def test_a_case_opens_whole_and_goes_on(clinic, doctor, name, old):
    assert_opens_whole(clinic, doctor, name, old)
    if name not in PENDING:
        assert doctor.post(f"/api/cases/{old['id']}/reopen").status_code == 200
    assert_goes_on_to_a_referral(clinic, doctor, name, old)


def test_an_outline_of_the_first_version_is_the_edition_already_in_force(clinic):
    before = clinic.section("Doença de Pompe")
    run(clinic, ingest.commands["add"], RELEASE / "outline.yaml")
    assert clinic.section("Doença de Pompe") == before


@pytest.mark.parametrize("name", ["outline"])
@pytest.mark.parametrize(
    "text",
    [
        "Homem, 30 anos, com glicogenose tipo II.",
        "Homem, 30 anos, em uso de myozyme.",
        "Homem, 30 anos, com levantar miopático.",
        "Homem, 30 anos, Glc4 40.",
        "Homem, 30 anos, com macroglossia, hipotonia e cardiomegalia.",
    ],
)
def test_the_operators_vocabulary_still_steers_the_search(doctor, text):
    assert doctor.start(text, wait=False)["sources"][0]["title"].endswith("Doença de Pompe")


@pytest.mark.parametrize("name", ["model"])
def test_the_operators_routes_still_reach_a_model(doctor):
    assert doctor.start()["mode"] == "model"


def test_every_concept_that_an_operators_vocabulary_could_name_is_still_there():
    concepts = Vocabulary.load().concepts
    released = json.loads((RELEASE / "concepts.json").read_text(encoding="utf-8"))
    for kind, names in released.items():
        assert [name for name in names if name not in concepts or concepts[name].kind != kind] == []
