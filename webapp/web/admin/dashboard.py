"""The dashboard, as a page and as CSV."""

from collections.abc import AsyncIterator, Iterator
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Request, Response

from webapp.actions.routes import CostCeiling, retired_routes
from webapp.llm import Outcome
from webapp.notes.structure import Risk
from webapp.store import audit, oversight
from webapp.store.oversight import Period, Report
from webapp.web.access.auth import AdminUser
from webapp.web.admin import spreadsheet
from webapp.web.admin.dates import Dates, read_dates
from webapp.web.rendering import render

router = APIRouter()

DEFAULT_DAYS = 30
SHORTCUTS = {"7 dias": 7, "30 dias": DEFAULT_DAYS, "90 dias": 90, "12 meses": 365}
NO_UNIT, NO_COLOUR = "Não informada", "Sem cor"
CASES = {
    "opened": "Casos iniciados",
    "confirmed": "Encaminhados",
    "pending": "Pendentes",
    "closed": "Encerrados sem encaminhar",
    "uncovered": "Casos sem nota",
    "checks": "Conferências da regulação",
}
OUTCOMES = {
    Outcome.OK: "válida",
    Outcome.NOT_JSON: "não era JSON",
    Outcome.TRUNCATED: "cortada",
    Outcome.EMPTY: "vazia",
    Outcome.OFF_SCHEMA: "fora do formato",
    Outcome.FILTERED: "filtrada",
    Outcome.OVERFLOW: "longa demais",
    Outcome.RETIRED: "modelo retirado",
    Outcome.DATA_POLICY: "política de dados",
    Outcome.UNSUPPORTED: "sem suporte",
    Outcome.THROTTLED: "limite do provedor",
    Outcome.ACCOUNT_LIMIT: "cota esgotada",
    Outcome.BAD_KEY: "chave recusada",
    Outcome.HOST_REFUSED: "recusa do hospedeiro",
    Outcome.REJECTED: "pedido recusado",
    Outcome.UNAVAILABLE: "indisponível",
    Outcome.CONNECTION: "sem conexão",
    Outcome.TIMEOUT: "tempo esgotado",
    Outcome.CANCELLED: "cancelada",
    Outcome.UNUSED: "não usada",
    Outcome.BUSY: "fila cheia",
    Outcome.RESTING: "rota em pausa",
}
ROUTE_FIGURES = {
    "attempts": "Tentativas",
    "median_ms": "Latência mediana (ms)",
    "p95_ms": "Latência p95 (ms)",
    "tokens_prompt": "Tokens de entrada",
    "tokens_completion": "Tokens de saída",
    "uncounted": "Tentativas sem contagem de tokens",
    "cost": "Custo (US$)",
}


@router.get("/admin")
async def show(request: Request) -> Response:
    dates = read_dates(request)
    period = _period(request, dates)
    report = await oversight.report(request.app.state.db, period)
    state = request.app.state
    by_risk = dict(report.referrals.by_risk)
    return render(
        request,
        "admin/painel.html",
        422 if dates.errors else 200,
        errors=dates.errors,
        period=period,
        per_bar=_per_bar(period),
        no_unit=NO_UNIT,
        no_colour=NO_COLOUR,
        shortcuts={label: _last_days(days, period.zone) for label, days in SHORTCUTS.items()},
        report=report,
        retired_routes=await retired_routes(state.db, state.router),
        is_over_budget=await CostCeiling(state.settings).is_reached(state.db),
        by_urgency=[(risk, by_risk[risk]) for risk in (*Risk, "") if risk in by_risk],
        case_labels=CASES,
        outcome_labels=OUTCOMES,
        number=number,
        duration=duration,
    )


@router.get("/admin/painel.csv")
async def export_report(request: Request, user: AdminUser) -> Response:
    db, period = request.app.state.db, _period_to_export(request)
    await audit.record(db, user.id, "dados.exportados", "painel.csv")

    async def rows() -> AsyncIterator[spreadsheet.Rows]:
        yield _figures(await oversight.report(db, period), period)

    name = f"painel-{period.first}-a-{period.last}"
    return spreadsheet.download(name, ["indicador", "grupo", "valor"], rows())


@router.get("/admin/encaminhamentos.csv")
async def export_referrals(request: Request, user: AdminUser) -> Response:
    db, period = request.app.state.db, _period_to_export(request)
    await audit.record(db, user.id, "dados.exportados", "encaminhamentos.csv")
    counts = await oversight.referral_counts(db, period)

    async def rows() -> AsyncIterator[spreadsheet.Rows]:
        for start in range(0, len(counts), spreadsheet.BATCH):
            yield [list(row.values()) for row in counts[start : start + spreadsheet.BATCH]]

    header = ["mes", "especialidade", "condicao", "cor", "unidade", "encaminhamentos", "cnes"]
    return spreadsheet.download(f"encaminhamentos-{period.first}-a-{period.last}", header, rows())


def _figures(report: Report, period: Period) -> Iterator[tuple[str, str, object]]:
    referrals = report.referrals
    yield "Encaminhamentos", "Total", referrals.total
    yield "Encaminhamentos", "Com apoio de IA", referrals.assisted
    yield "Tempo até encaminhar (s)", "Mediana", referrals.median_seconds
    yield "Tempo até encaminhar (s)", "Percentil 90", referrals.p90_seconds
    for bar in referrals.over_time:
        days = str(bar.first) if period.days_per_bar == 1 else f"{bar.first} a {bar.last}"
        yield _per_bar(period).capitalize(), days, bar.count
    for title, counts, blank in [
        ("Por especialidade", referrals.by_specialty, ""),
        ("Por cor", referrals.by_risk, NO_COLOUR),
        ("Por unidade", referrals.by_unit, NO_UNIT),
    ]:
        yield from ((title, label or blank, count) for label, count in counts)
    for row in referrals.missed:
        yield "Não informado", "{specialty} / {condition} / {field}".format(**row), row["missing"]
    yield from (("Casos", label, report.cases[key]) for key, label in CASES.items())
    yield "Avaliações", "Útil", report.feedback["helpful"]
    yield "Avaliações", "Não útil", report.feedback["unhelpful"]
    for route in report.routes:
        name = "{node} / {route} / {model}".format(**route)
        yield from ((label, name, route[key]) for key, label in ROUTE_FIGURES.items())
        for outcome, count in route["outcomes"].items():
            yield f"Resultado: {OUTCOMES.get(outcome, outcome)}", name, count


def _last_days(days: int, zone: ZoneInfo) -> Period:
    today = datetime.now(zone).date()
    return Period(today - timedelta(days=days - 1), today, zone)


def _period(request: Request, dates: Dates) -> Period:
    default = _last_days(DEFAULT_DAYS, request.app.state.settings.timezone)
    last = dates.last or max(default.last, dates.first or default.last)
    return Period(dates.first or last - (default.last - default.first), last, default.zone)


def _period_to_export(request: Request) -> Period:
    dates = read_dates(request)
    dates.require_valid()
    return _period(request, dates)


def _per_bar(period: Period) -> str:
    days = period.days_per_bar
    return {1: "por dia", 7: "por semana"}.get(days, f"a cada {days} dias")


def number(value: float | None, decimals: int = 0) -> str:
    """As written in Brazil. Unknown is a dash, never zero."""
    if value is None:
        return "–"
    return f"{value:,.{decimals}f}".translate(str.maketrans(",.", ".,"))


def duration(seconds: float | None) -> str:
    if seconds is None:
        return "–"
    for unit, size in (("dias", 86400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * size:
            return f"{number(seconds / size, 1).removesuffix(',0')} {unit}"
    return f"{number(seconds)} s"
