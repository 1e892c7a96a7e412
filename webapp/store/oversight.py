"""Counts for the admin dashboard. No query here reads a column that holds case text."""

import asyncio
import math
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from webapp.store.database import Database, Queries, Row

MAX_BARS = 100
MAX_MISSED = 50

# A case counts once: as its latest version, on the day and in the unit of its first confirmation.
# Referrals made with the example notes stop counting when real notes replace those.
_REFERRALS = """
    SELECT e.caso_id, first.confirmado_em, e.especialidade, e.condicao, e.risco, e.faltantes,
           e.com_ia, coalesce(u.nome, '') AS unidade, u.cnes
    FROM encaminha.encaminhamentos first JOIN encaminha.encaminhamentos e USING (caso_id)
    LEFT JOIN encaminha.unidades u ON u.id = coalesce(first.unidade_id, e.unidade_id)
    WHERE first.versao = 1 AND first.confirmado_em >= %(start)s AND first.confirmado_em < %(end)s
      AND first.tipo = 'encaminhamento'
      AND NOT EXISTS (SELECT FROM encaminha.encaminhamentos later
                      WHERE later.caso_id = e.caso_id AND later.versao > e.versao)
      AND (NOT e.exemplo
           OR EXISTS (SELECT FROM encaminha.notas WHERE (cabecalho ->> 'example')::boolean))
"""


def start_of(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time(), zone)


def end_of(day: date, zone: ZoneInfo) -> datetime:
    return start_of(day + timedelta(days=1), zone)


@dataclass(frozen=True)
class Period:
    """Both days included."""

    first: date
    last: date
    zone: ZoneInfo

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def days_per_bar(self) -> int:
        return 1 if self.days <= MAX_BARS else 7 * math.ceil(self.days / 7 / MAX_BARS)

    def params(self) -> dict[str, Any]:
        start, end = start_of(self.first, self.zone), end_of(self.last, self.zone)
        return {"start": start, "end": end, "bar": self.days_per_bar}


@dataclass(frozen=True)
class Bar:
    """Both days included. The last bar of a period can be shorter than the others."""

    first: date
    last: date
    count: int


@dataclass(frozen=True)
class Referrals:
    total: int
    assisted: int
    median_seconds: float | None
    p90_seconds: float | None
    over_time: list[Bar]
    by_specialty: list[tuple[str, int]]
    by_risk: list[tuple[str, int]]
    by_unit: list[tuple[str, int]]
    missed: list[Row]
    """A field, its condition, how many referrals lacked it, and how many that condition had."""


@dataclass(frozen=True)
class Report:
    referrals: Referrals
    cases: Row
    feedback: Row
    routes: list[Row]


async def report(db: Database, period: Period) -> Report:
    return Report(
        *await asyncio.gather(
            _referrals(db, period), _cases(db, period), _feedback(db, period), _routes(db, period)
        )
    )


async def _referrals(db: Queries, period: Period) -> Referrals:
    [row] = await db.fetch(
        f"""
        WITH r AS MATERIALIZED ({_REFERRALS}),
        counts AS (
            SELECT grouping(bar, especialidade, risco, unidade) AS absent, count(*) AS n, bar,
                   coalesce(especialidade, risco, unidade, '') AS label
            FROM r, floor(date_part('epoch', confirmado_em - %(start)s) / 86400 / %(bar)s) AS bar
            GROUP BY GROUPING SETS (bar, especialidade, risco, unidade)),
        missed AS (
            SELECT field, especialidade AS specialty, condicao AS condition, missing, total
            FROM (SELECT field, especialidade, condicao, count(*) AS missing
                  FROM r, unnest(faltantes) AS field GROUP BY 1, 2, 3) AS fields
            JOIN (SELECT especialidade, condicao, count(*) AS total FROM r GROUP BY 1, 2) AS totals
                USING (especialidade, condicao)
            ORDER BY missing DESC, field, condicao LIMIT {MAX_MISSED})
        SELECT count(*) AS total, count(*) FILTER (WHERE com_ia) AS assisted,
               percentile_cont(ARRAY[0.5, 0.9]) WITHIN GROUP (
                   ORDER BY date_part('epoch', r.confirmado_em - c.criado_em)) AS seconds,
               ARRAY(SELECT to_json(counts) FROM counts ORDER BY n DESC, label) AS counts,
               ARRAY(SELECT to_json(missed) FROM missed) AS missed
        FROM r JOIN encaminha.casos c ON c.id = r.caso_id
        """,  # noqa: S608
        period.params(),
    )

    def counted(absent: int, key: str = "label") -> list[Any]:
        return [(each[key], each["n"]) for each in row["counts"] if each["absent"] == absent]

    bars, step = dict(counted(0b0111, "bar")), period.days_per_bar
    median, p90 = row["seconds"] or (None, None)
    return Referrals(
        total=row["total"],
        assisted=row["assisted"],
        median_seconds=median,
        p90_seconds=p90,
        over_time=[
            Bar(
                period.first + timedelta(days=day),
                min(period.first + timedelta(days=day + step - 1), period.last),
                bars.get(day // step, 0),
            )
            for day in range(0, period.days, step)
        ],
        by_specialty=counted(0b1011),
        by_risk=counted(0b1101),
        by_unit=counted(0b1110),
        missed=row["missed"],
    )


async def _cases(db: Queries, period: Period) -> Row:
    [row] = await db.fetch(
        """
        SELECT count(*) FILTER (WHERE own) AS opened,
               count(*) FILTER (WHERE own AND status = 'FINALIZADO') AS confirmed,
               count(*) FILTER (WHERE own AND status = 'PENDENTE') AS pending,
               count(*) FILTER (WHERE own AND status = 'NAO_ELEGIVEL') AS closed,
               count(*) FILTER (WHERE own AND veredito = 'out_of_scope') AS uncovered,
               count(*) FILTER (WHERE NOT own) AS checks
        FROM (SELECT tipo = 'encaminhamento' AS own, status, veredito FROM encaminha.casos
              WHERE criado_em >= %(start)s AND criado_em < %(end)s) AS c
        """,
        period.params(),
    )
    return row


async def _feedback(db: Queries, period: Period) -> Row:
    """Comments can quote a case, so they are only counted."""
    [row] = await db.fetch(
        """
        SELECT count(*) FILTER (WHERE util) AS helpful,
               count(*) FILTER (WHERE NOT util) AS unhelpful
        FROM encaminha.mensagens
        WHERE util IS NOT NULL AND criado_em >= %(start)s AND criado_em < %(end)s
        """,
        period.params(),
    )
    return row


async def _routes(db: Queries, period: Period) -> list[Row]:
    """Tokens and cost are those of every attempt, used or not; latency is of the good ones."""
    return await db.fetch(
        """
        SELECT no AS node, rota AS route, modelo_usado AS model, sum(n)::bigint AS attempts,
               json_object_agg(resultado, n ORDER BY n DESC, resultado) AS outcomes,
               max(latency[1]) AS median_ms, max(latency[2]) AS p95_ms,
               sum(prompt)::bigint AS tokens_prompt, sum(completion)::bigint AS tokens_completion,
               sum(cost) AS cost, sum(uncounted)::bigint AS uncounted
        FROM (
            SELECT no, rota, modelo_usado, resultado, count(*) AS n,
                   array_agg(latencia_ms) FILTER (WHERE resultado = 'ok') AS latencies,
                   sum(tokens_prompt) AS prompt, sum(tokens_resposta) AS completion,
                   sum(custo) AS cost, count(*) - count(tokens_prompt) AS uncounted
            FROM encaminha.tentativas WHERE criado_em >= %(start)s AND criado_em < %(end)s
            GROUP BY 1, 2, 3, 4
        ) AS by_outcome, LATERAL (
            -- Sorting each route's numbers alone is far quicker than sorting every row by route.
            SELECT percentile_disc(ARRAY[0.5, 0.95]) WITHIN GROUP (ORDER BY ms) AS latency
            FROM unnest(latencies) AS ms
        ) AS percentiles
        GROUP BY 1, 2, 3 ORDER BY node, attempts DESC, route
        """,
        period.params(),
    )


async def referral_counts(db: Queries, period: Period) -> list[Row]:
    """By month, so that a row of one is not a day on which a patient was seen."""
    params = period.params()
    return await db.fetch(
        f"""
        SELECT to_char(month, 'YYYY-MM') AS month, especialidade, condicao, risco, unidade,
               total, cnes
        FROM (
            SELECT date_trunc('month', (confirmado_em + %(offset)s) AT TIME ZONE 'UTC') AS month,
                   especialidade, condicao, risco, unidade, cnes, count(*) AS total
            FROM ({_REFERRALS}) AS r GROUP BY 1, 2, 3, 4, 5, 6) AS counts
        ORDER BY counts.month, 2, 3, 4, 5
        """,  # noqa: S608
        params | {"offset": params["start"].utcoffset()},
    )
