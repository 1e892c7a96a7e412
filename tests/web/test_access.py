"""Every route, walked as a stranger and as another user."""

import re

import httpx
import pytest
from fastapi.routing import iter_route_contexts

from tests.clinic import HYPERTENSION

PUBLIC = {"/healthz", "/entrar", "/convite/{secret}"}
SECRET = "zumbido-só-dela"
FORM = {
    "text": "x",
    "risco": "Azul",
    "voto": "sim",
    "busca": "zumbido",
    "confirmar": "",
    "revisao": "2",
}


@pytest.fixture
def case(doctor):
    case = doctor.start(f"{HYPERTENSION} Refere {SECRET}.")
    return doctor.change(case, criteria={"C2": True})


def walk(clinic, client, case, csrf=""):
    values = {"case_id": case["id"], "section_id": case["section"]["id"]}
    routes = [
        (method, route.path)
        for route in iter_route_contexts(clinic.app.routes)
        for method in route.methods or ()
    ]
    assert len(routes) > 40
    # Last, or the rest would be walked signed out.
    for method, path in sorted(routes, key=lambda route: route[1] == "/sair"):
        url = re.sub(r"\{(\w+)\}", lambda name: values.get(name[1], "1"), path)
        if path.startswith("/api/"):
            body = {"json": {"text": "x"} if path.endswith(("cases", "messages")) else {}}
        else:
            body = {"data": FORM | {"csrf": csrf}}
        yield path, client.request(method, url, **({} if method == "GET" else body))


def test_a_stranger_gets_only_the_sign_in(guided, doctor, case):
    with httpx.Client(base_url=guided.url) as stranger:
        for path, response in walk(guided, stranger, case):
            assert SECRET not in response.text
            to_sign_in = response.headers.get("location", "").startswith("/entrar")
            is_nobody = path == "/sessao" and '"account":null' in response.text
            assert path in PUBLIC or response.status_code == 401 or to_sign_in or is_nobody, path
    assert doctor.read(case) == case


@pytest.mark.parametrize("is_admin", [False, True])
def test_another_user_finds_no_trace_of_the_case(open_clinic, is_admin):
    clinic = open_clinic()
    owner, other = clinic.doctor(), clinic.doctor(is_admin)
    case = owner.start(f"{HYPERTENSION} Refere {SECRET}.")
    for path, response in walk(clinic, other, case, other.csrf):
        assert SECRET not in response.text
        assert response.status_code < 500, path
        if "{case_id}" in path:
            assert response.status_code == 404, path
        elif path.startswith("/admin") and not is_admin:
            assert response.status_code == 403, path
    assert owner.read(case) == case


def test_no_page_changes_anything_without_the_csrf_token(guided, doctor, case):
    del doctor.headers["Authorization"]
    for path, response in walk(guided, doctor, case, csrf="forged"):
        if response.request.method != "GET" and path not in PUBLIC:
            assert response.status_code in (401, 403), path


def test_case_text_reaches_no_log(assisted, caplog):
    caplog.set_level("INFO")
    doctor = assisted.doctor()
    case = doctor.refer(f"{HYPERTENSION} Refere {SECRET}.")
    doctor.submit("/historico", busca=SECRET)
    doctor.patch(f"/api/cases/{case['id']}", json={"risk": SECRET})
    assert caplog.records
    assert SECRET not in str([vars(record) for record in caplog.records])
