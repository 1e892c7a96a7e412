"""CSV as spreadsheets set to Brazilian Portuguese read it, with no cell that can be a formula."""

import asyncio
import csv
import io
import re
from collections.abc import AsyncIterator, Iterable, Sequence
from functools import lru_cache

from fastapi.responses import StreamingResponse

Rows = Iterable[Sequence[object]]

# Rows written between turns of the event loop, so that a long export holds nobody up.
BATCH = 500

# Also after a separator: a spreadsheet set to another language cuts the line elsewhere.
_FORMULA = re.compile(r"""(^|[,;])(?=[ "]*[-=+@＝＋－＠])""")
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f\u200b\ufeff]+")
_HARMLESS = re.compile(r"[0-9a-z][0-9a-z:.@-]*(?: [0-9][0-9:+-]*)?")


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
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    match value:
        case float():
            return f"{value:.6f}".rstrip("0").rstrip(".").replace(".", ",")
        case str() if not _HARMLESS.fullmatch(value):
            return _as_text(value)
        case _:
            return value


@lru_cache(maxsize=1024)
def _as_text(value: str) -> str:
    return _FORMULA.sub(r"\1'", _BLANKS.sub(" ", value))
