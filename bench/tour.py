"""One visit to every page and API call, each timed under its route."""

import re
import secrets
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any

from bench.installation import Login
from bench.scripts import follow_up
from bench.users import JUSTIFICATION, PageUser, Timings, review_form, typed
from bench.wire import Message

PASSWORD = secrets.token_urlsafe()
HASHING = ("POST /entrar", "POST /convite/{secret}", "POST /conta/senha")
LONG_MS = 1_000


class Tour:
    """A route is written "METHOD /template", with any remark after it in brackets."""

    def __init__(self, port: int, login: Login, random: Random) -> None:
        self.user = PageUser(port, login)
        self.timings = Timings()
        self._port = port
        self._random = random
        self._ids: dict[str, object] = {"number": 1}

    async def new_cases(self, first_on_page: str, first_by_api: str) -> None:
        created = await self._page("POST /casos", typed(first_on_page), htmx=True)
        self._ids["case_id"] = created.headers["hx-redirect"].rpartition("/")[2]
        await self._page("GET /casos/{case_id}/espera (first turn)")
        await self._page("POST /casos/{case_id}/excluir", htmx=True)
        self._ids["case_id"] = (await self._api("POST /api/cases", text=first_by_api))["id"]
        await self._api("DELETE /api/cases/{case_id}")

    async def case(self, case_id: str) -> None:
        """Leaves the case pending, two messages longer."""
        self._ids["case_id"] = case_id
        api, page = "/api/cases/{case_id}", "/casos/{case_id}"
        await self._api(f"GET {api}")
        case = await self._api(f"POST {api}/messages", text=follow_up(self._random))
        self._ids["section_id"] = case["section"]["id"]
        case = await self._without_conflicts(case_id)
        settled = {"justification": JUSTIFICATION, "destination": [*case["destinations"], None][0]}
        await self._api(f"PATCH {api}", risk="Verde", **settled)
        for action in ("confirm", "reopen", "close", "reopen"):
            await self._api(f"POST {api}/{action}")

        await self._page(f"GET {page}")
        await self._page(f"POST {page}/mensagens", typed(follow_up(self._random)), htmx=True)
        await self._page(f"GET {page}/espera")
        await self._page(f"GET {page} (htmx)", htmx=True)
        for action, form in (
            ("parar", {}),
            ("alterar (colour)", {"risco": "Azul"}),
            ("alterar (criterion)", {"criterio": "C1:"}),
            ("alterar (field)", {"campo": "F1", "text": follow_up(self._random)}),
            ("condicoes", {"busca": "dor no peito"}),
            ("mensagens/{number}/avaliacao", {"voto": "sim"}),
        ):
            await self._page(f"POST {page}/{action}", form, htmx=True)
        await self._page(f"GET {page}/mensagens/{{number}}/enviado", htmx=True)
        await self._without_conflicts(case_id)
        form = review_form((await self._page(f"GET {page}/revisao")).text)
        form = review_form((await self._page(f"POST {page}/revisao", form, htmx=True)).text)
        await self._page(f"POST {page}/revisao (confirm)", form | {"confirmar": ""}, htmx=True)
        await self._page(f"GET {page} (confirmed)")
        for action in ("reabrir", "encerrar", "reabrir"):
            await self._page(f"POST {page}/{action}", htmx=True)

    async def _without_conflicts(self, case_id: str) -> Any:
        """A follow-up's values may differ from the case's, and confirming waits for the answers."""
        path = f"/api/cases/{case_id}"
        case = (await self.user.api("GET", path)).json()
        while case["conflicts"]:
            answer = {case["conflicts"][0]["id"]: case["conflicts"][0]["options"][-1]}
            case = (await self.user.api("PATCH", path, {"conflicts": answer})).json()
        return case

    async def lists(self) -> None:
        """Needs `case` first, for a section and a place in the history."""
        for path in (
            "",
            "conferir",
            "ajuda",
            "healthz",
            "notas",
            "notas/{section_id}",
            "historico",
        ):
            await self._page(f"GET /{path}")
        await self._page("POST /notas", {"busca": "falta de ar aos esforços"}, htmx=True)
        for remark, form in {
            "next page": {"depois": str(self._ids["case_id"])},
            "common word": {"busca": "exames"},
            "one letter": {"busca": "d"},
            "absent word": {"busca": "zzyzx"},
            "words seldom together": {"busca": "verrugas sopro"},
            "filters that match nothing": {"risco": "Vermelha", "especialidade": "Cardiologia"},
        }.items():
            await self._page(f"POST /historico ({remark})", form, htmx=True)
        year = f"?de={(datetime.now(UTC) - timedelta(days=366)).date()}"
        lists = ("usuarios", "unidades", "auditoria", "auditoria.csv")
        reports = {f"GET /admin/{path}": "" for path in lists}
        for path in ("/admin", "/admin/painel.csv", "/admin/encaminhamentos.csv"):
            reports |= {f"GET {path}": "", f"GET {path} (a year)": year}
        for route, query in reports.items():
            if sum(self.timings[route]) < LONG_MS:  # once is enough for the slowest
                await self._page(route, query=query)

    async def account(self) -> None:
        """The life of a colleague's account, from invitation to revocation."""
        admin, email = self.user, f"{secrets.token_hex(6)}@example.org"
        invited = await self._page("POST /admin/usuarios", {"email": email})
        self._ids["secret"] = _last(r"/convite/([\w-]+)", invited)
        listed = await admin.page("GET", f"/admin/usuarios?busca={email}")
        self._ids["user_id"] = _last(r"/admin/usuarios/(\d+)", listed)

        self.user = PageUser(self._port, replace(admin.login, cookie=""))
        profile = {"email": email, "name": "Teste", "password": PASSWORD}
        await self._page("GET /entrar")
        await self._page("GET /convite/{secret}")
        await self._page("POST /convite/{secret}", profile)
        signed_in = await self._page("POST /entrar", profile)
        cookie = signed_in.headers["set-cookie"].split(";")[0].partition("=")[2]
        self.user.login = replace(admin.login, cookie=cookie)
        page = await self._page("GET /conta")
        csrf = _last(r'name="csrf" value="([^"]+)"', page)
        self.user.login = replace(self.user.login, csrf=csrf)
        self._ids["session_id"] = _last(r"/conta/sessoes/(\d+)", page)
        with_token = await self._page("POST /conta/tokens", {"label": "bench"})
        self._ids["token_id"] = _last(r"/conta/tokens/(\d+)", with_token)
        for path in ("", "/tokens/{token_id}/revogar", "/sessoes/{session_id}/encerrar", "/senha"):
            await self._page(f"POST /conta{path}", profile | {"current": PASSWORD})
        await self._page("GET /sessao")
        await self._page("POST /sessao/rascunho", {"text": follow_up(self._random)})
        await self._page("POST /sessao")
        await self._page("POST /sair")
        self.user.connection.close()

        self.user, self._ids["action"] = admin, "revogar"
        await self._page("GET /admin/usuarios/{user_id}")
        await self._page("POST /admin/usuarios/{user_id}/{action}")
        await self._units()

    async def _units(self) -> None:
        """Adds a unit twice, moves the colleague to one, and merges the two."""
        kept, twin = (f"UBS {secrets.token_hex(6)}" for _ in range(2))
        for name in (kept, twin):
            await self._page("POST /admin/unidades", {"unit_name": name})
        listed = await self.user.page("GET", f"/admin/unidades?busca={twin.split()[1]}")
        self._ids |= {"unit_id": _last(r"/admin/unidades/(\d+)", listed), "action": "desativar"}
        await self._page("POST /admin/usuarios/{user_id}/unidade", {"unit": twin})
        await self._page("GET /admin/unidades/{unit_id}")
        for path in ("", "/{action}", "/juntar"):
            form = {"unit_name": twin, "unit": kept}
            await self._page(f"POST /admin/unidades/{{unit_id}}{path}", form)

    async def _page(
        self, route: str, form: dict[str, str] | None = None, *, htmx: bool = False, query: str = ""
    ) -> Message:
        method, path = route.format_map(self._ids).split()[:2]
        with self.timings.of(route):
            return await self.user.page(method, path + query, form, htmx=htmx)

    async def _api(self, route: str, **body: object) -> Any:
        method, path = route.format_map(self._ids).split()
        with self.timings.of(route):
            response = await self.user.api(method, path, body)
        return response.json() if response.body else None


def _last(pattern: str, page: Message) -> str:
    return str(re.findall(pattern, page.text)[-1])
