import csv
import io
import random
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.accounts.records import CASE_TEXT, add_attempt, add_case, add_referral, ago, insert
from tests.accounts.site import hidden
from webapp.llm import Outcome
from webapp.store import oversight
from webapp.store.oversight import Bar, Period
from webapp.web.admin import spreadsheet
from webapp.web.admin.dashboard import OUTCOMES, duration, number

pytestmark = pytest.mark.anyio
ZONE = ZoneInfo("America/Manaus")
TODAY = datetime.now(ZONE).date()
MONTH = Period(TODAY - timedelta(days=29), TODAY, ZONE)


def cells(text, delimiter=";"):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff")), delimiter=delimiter))


async def test_an_amended_referral_counts_once_as_amended_from_its_first_confirmation(db):
    case = await add_referral(db, days=3, seconds=30, faltantes=["ECG"])
    await add_referral(db, case, versao=2, risco="Amarela", faltantes=["Holter"], com_ia=True)
    await add_referral(db, seconds=50, risco=None, faltantes=["Holter", "ECG"], unidade="UBS 2")
    await add_referral(db, seconds=400, especialidade="Dermatologia", condicao="Acne")
    old = await add_referral(db, days=40)
    await add_referral(db, old, versao=2)
    await add_referral(db, tipo="conferencia")

    found = (await oversight.report(db, MONTH)).referrals
    assert (found.total, found.assisted) == (3, 1)
    assert found.median_seconds == pytest.approx(50, abs=5)
    assert found.by_specialty == [("Cardiologia", 2), ("Dermatologia", 1)]
    assert dict(found.by_risk) == {"Amarela": 1, "Verde": 1, "": 1}
    assert found.by_unit == [("UBS 1", 2), ("UBS 2", 1)]
    assert [(row["field"], row["missing"], row["total"]) for row in found.missed] == [
        ("Holter", 2, 2),
        ("ECG", 1, 2),
    ]
    assert len(found.over_time) == 30
    assert next(bar.count for bar in found.over_time if bar.count) == 1


async def test_a_period_holds_its_first_and_last_days_whole(db):
    start = datetime.combine(date(2026, 3, 1), time(), ZONE)
    for seconds in (-1, 0, 2 * 86400 - 1, 2 * 86400):
        await add_referral(db, confirmado_em=start + timedelta(seconds=seconds))
    period = Period(date(2026, 3, 1), date(2026, 3, 2), ZONE)
    found = (await oversight.report(db, period)).referrals
    assert found.over_time == [Bar(day, day, 1) for day in (period.first, period.last)]
    year = (await oversight.report(db, Period(period.first, date(2027, 2, 28), ZONE))).referrals
    assert year.over_time[0] == Bar(period.first, date(2026, 3, 7), 3)
    months = await oversight.referral_counts(db, Period(date(2026, 2, 1), date(2026, 3, 31), ZONE))
    assert [(row["month"], row["total"]) for row in months] == [("2026-02", 1), ("2026-03", 3)]


async def test_example_referrals_count_only_while_the_examples_are_in_force(db):
    await add_referral(db, exemplo=True)
    assert (await oversight.report(db, MONTH)).referrals.total == 0
    await insert(db, "notas", chave="e", cabecalho='{"example": true}', secoes=[], origem="")
    assert (await oversight.report(db, MONTH)).referrals.total == 1


async def test_uncovered_cases_and_feedback_are_counted(db):
    await add_case(db, veredito="out_of_scope", util=False)
    await add_case(db, status="NAO_ELEGIVEL", util=True)
    await add_case(db, tipo="conferencia", util=True)
    await add_case(db, days=40, veredito="out_of_scope", util=True)
    report = await oversight.report(db, MONTH)
    expected = {"opened": 2, "confirmed": 0, "pending": 1, "closed": 1, "uncovered": 1, "checks": 1}
    assert report.cases == expected
    assert report.feedback == {"helpful": 2, "unhelpful": 1}


async def test_a_routes_tokens_include_failed_parses_and_unknown_is_not_zero(db):
    for latency in (100, 200, 900):
        await add_attempt(db, "ok", latency, tokens_prompt=10, tokens_resposta=1, custo=0.5)
    await add_attempt(db, "not_json", 5000, tokens_prompt=10, tokens_resposta=300, custo=1)
    await add_attempt(db, "timeout", 30000, rota="b.v1")
    await add_attempt(db, criado_em=ago(days=40))
    used, silent = (await oversight.report(db, MONTH)).routes
    assert used["outcomes"] == {"ok": 3, "not_json": 1}
    assert (used["tokens_prompt"], used["tokens_completion"], used["cost"]) == (40, 303, 2.5)
    assert (used["median_ms"], used["p95_ms"]) == (200, 900)
    assert (silent["tokens_prompt"], silent["cost"], silent["uncounted"]) == (None, None, 1)


async def test_no_page_or_export_shows_case_text_or_runs_what_a_user_typed(site, db):
    admin = await site.signed_in("ana@example.org", admin=True)
    assert "Nenhum encaminhamento" in (await admin.get("/admin")).text
    await add_referral(db, unidade="=1+1<b>", faltantes=["ECG"])
    await add_case(db, util=False)
    await add_attempt(db, "timeout", detalhe=CASE_TEXT)
    page, report, referrals = [
        (await admin.get(f"/admin{path}")).text
        for path in ("", "/painel.csv", "/encaminhamentos.csv")
    ]
    assert CASE_TEXT not in page + report + referrals
    assert "=1+1&lt;b&gt;" in page
    assert ["Por unidade", "'=1+1<b>", "1"] in cells(report)
    assert cells(referrals)[1][1:] == ["Cardiologia", "Arritmia", "Verde", "'=1+1<b>", "1", ""]


@pytest.mark.parametrize("page", ["/admin", "/admin/auditoria"])
@pytest.mark.parametrize("query", ["de=ontem", "ate=9999-12-31"])
async def test_a_bad_date_is_explained_beside_its_field(site, page, query):
    admin = await site.signed_in("ana@example.org", admin=True)
    response = await admin.get(f"{page}?{query}")
    assert response.status_code == 422
    assert f'id="{query.partition("=")[0]}-erro">Período inválido' in response.text
    assert (await admin.get(f"/admin/painel.csv?{query}")).status_code == 422


@pytest.mark.parametrize(
    ("query", "period"),
    [
        ("de=2026-03-10&ate=2026-03-01", "2026-03-01-a-2026-03-10"),
        ("ate=2020-01-30", "2020-01-01-a-2020-01-30"),
        ("de=2090-01-01", "2090-01-01-a-2090-01-01"),
    ],
)
async def test_reversed_or_lone_dates_still_name_a_period(site, query, period):
    admin = await site.signed_in("ana@example.org", admin=True)
    assert hidden(await admin.get(f"/admin?{query}"), 'de" type="date') == period[:10]
    exported = await admin.get(f"/admin/painel.csv?{query}")
    assert f"painel-{period}.csv" in exported.headers["content-disposition"]


@pytest.mark.parametrize(
    ("last", "first_row", "last_row"),
    [
        ("2026-03-02", ["Por dia", "2026-03-01", "1"], ["Por dia", "2026-03-02", "0"]),
        (
            "2026-06-16",
            ["Por semana", "2026-03-01 a 2026-03-07", "1"],
            ["Por semana", "2026-06-14 a 2026-06-16", "0"],
        ),
        (
            "2028-03-01",
            ["A cada 14 dias", "2026-03-01 a 2026-03-14", "1"],
            ["A cada 14 dias", "2028-02-27 a 2028-03-01", "0"],
        ),
    ],
)
async def test_the_csv_names_the_days_that_each_total_covers(site, db, last, first_row, last_row):
    admin = await site.signed_in("ana@example.org", admin=True)
    await add_referral(db, confirmado_em=datetime(2026, 3, 1, 12, tzinfo=ZONE))
    exported = await admin.get(f"/admin/painel.csv?de=2026-03-01&ate={last}")
    rows = [row for row in cells(exported.text) if row[1].startswith("202")]
    assert (rows[0], rows[-1]) == (first_row, last_row)


def test_no_cell_starts_a_formula_whichever_separator_the_spreadsheet_assumes():
    rng = random.Random(7)
    rows = [
        ["".join(rng.choices('=+-@,;"\t\r\n a', k=rng.randrange(6))) for _ in range(3)]
        for _ in range(3000)
    ]
    for delimiter in ";,\t":
        for row in cells(spreadsheet.lines(rows), delimiter):
            assert not any(cell.strip().startswith(tuple("=+-@")) for cell in row)


@pytest.mark.parametrize("text", ["0012345", "1/2", "3-4", "1e5", "10%", "12:30", "1,5"])
def test_text_that_looks_like_a_number_or_a_date_is_marked_as_text(text):
    assert cells(spreadsheet.lines([[text, "2026-03", "2026-03-01", "1 de Maio"]])) == [
        [f"'{text}", "2026-03", "2026-03-01", "1 de Maio"]
    ]


def test_a_comma_is_quoted_for_spreadsheets_that_split_at_commas_too():
    assert spreadsheet.lines([['risco, "CID"', "a;b"]]) == '"risco, ""CID""";"a;b"\r\n'


def test_figures_are_written_as_in_brazil():
    assert spreadsheet.lines([[0.25, 100.0, 0.0, 7, None]]) == '"0,25";100;0;7;\r\n'
    assert [number(1234.5, 2), number(None)] == ["1.234,50", "–"]
    assert [duration(s) for s in (48, 150, 7200)] == ["48 s", "2,5 min", "2 h"]


def test_every_outcome_has_a_label():
    assert set(OUTCOMES) == set(Outcome)
