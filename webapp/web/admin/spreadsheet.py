"""CSV as spreadsheets set to Brazilian Portuguese read it, with no cell that can be a formula."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import datetime
from functools import lru_cache

from fastapi.responses import StreamingResponse

Rows = Iterable[Sequence[object]]

# Rows written between turns of the event loop, so that a long export holds nobody up.
BATCH = 500

# Also after a separator: a spreadsheet set to another language cuts the line elsewhere.
_FORMULA = re.compile(r"""(^|[,;])(?=[ "]*[-=+@＝＋－＠])""")
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f\u200b\ufeff]+")
# Text that would be taken for a number or a date: a CNES would lose its zeros, "1/2" become a day.
# An ISO month or day is meant as one.
_NUMERIC = re.compile(r"(?!\d{4}-\d\d(?:-\d\d)?$)[ (]*\d[\d .,:/%()eE-]*")
_HARMLESS = re.compile(r"[0-9]*[a-df-z][0-9a-z:.@-]*")
# LibreOffice offers to split at commas as well as at semicolons.
_NEEDS_QUOTES = re.compile('[,;"]')


def download(name: str, header: Sequence[str], batches: AsyncIterator[Rows]) -> StreamingResponse:
    async def content() -> AsyncIterator[str]:
        # Excel takes the file for UTF-8 only if it starts with this mark.
        yield "\ufeff" + lines([header])
        async for rows in batches:
            yield lines(rows)
            await asyncio.sleep(0)

    disposition = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return StreamingResponse(content(), media_type="text/csv", headers=disposition)


def lines(rows: Rows) -> str:
    return "".join(";".join(map(_cell, row)) + "\r\n" for row in rows)


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case str() if not _HARMLESS.fullmatch(value):
            return _as_text(value)
        case float():
            return _quoted(f"{value:.6f}".rstrip("0").rstrip(".").replace(".", ","))
        case datetime():
            # With an offset it would stay text, which cannot be filtered by date.
            return value.replace(tzinfo=None).isoformat(" ", "seconds")
        case _:
            return str(value)


@lru_cache(maxsize=1024)
def _as_text(value: str) -> str:
    text = _FORMULA.sub(r"\1'", _BLANKS.sub(" ", value))
    return _quoted(f"'{text}" if _NUMERIC.fullmatch(text) else text)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
