"""The notes, to browse, search and cite."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from fastapi import APIRouter, Request, Response

from webapp.notes.structure import Item
from webapp.web.access.auth import PageUser
from webapp.web.case.cases import services
from webapp.web.errors import Problem
from webapp.web.forms import read_form
from webapp.web.rendering import is_htmx, render

# Past this many sections the library lists notes, and each note its own sections.
LISTED_AT_ONCE = 300

Line = list[tuple[str, bool]]
"""Pieces of text, each marked or not."""

router = APIRouter(prefix="/notas")


@router.api_route("", methods=["GET", "POST"])
async def browse(request: Request, _: PageUser, nota: str = "") -> Response:
    catalog = await services(request).catalogs.current()
    words = (await read_form(request)).line("busca")[:200] if request.method == "POST" else ""
    return render(
        request,
        "notas/_lista.html" if is_htmx(request) else "notas/notas.html",
        words=words,
        hits=catalog.search.browse(words, 20) if words else [],
        notes={nota: catalog.notes[nota]} if nota in catalog.notes else catalog.notes,
        unfolded=nota in catalog.notes or len(catalog.sections) <= LISTED_AT_ONCE,
    )


@router.get("/{section_id}")
async def section(
    request: Request, _: PageUser, section_id: str, itens: str = "", de: int = -1, ate: int = -1
) -> Response:
    """`itens` marks items by id; `de` and `ate` mark a stretch of prose."""
    catalogs = services(request).catalogs
    catalog = await catalogs.current()
    if not (version := section_id.isalnum() and await catalogs.version(section_id)):
        raise Problem(404, "Esta condição não está nas notas. Procure-a na página Notas.")
    cited = [version.items[id_] for id_ in itens.split(",") if id_ in version.items]
    text = version.section.text
    spans = [*_find(text, cited), *([(de, ate)] if 0 <= de < ate else [])]
    pages = [item.page for item in cited] + [
        page for at, page in version.section.page_starts[::-1] if at <= de
    ]
    return render(
        request,
        "notas/secao.html",
        version=version,
        lines=list(_lines(text, spans)),
        cited=cited,
        page=next(filter(None, pages), version.section.page),
        is_retired=version.id not in catalog.sections,
        in_dialog=is_htmx(request),
    )


def _find(text: str, items: Iterable[Item]) -> Iterator[tuple[int, int]]:
    for item in items:
        start = _where(text, item.text)
        for part in (item.text, *item.subitems) if start >= 0 else ():
            if (at := text.find(part, start)) >= 0:
                start = at + len(part)
                yield at, start


def _where(text: str, words: str) -> int:
    """Of several occurrences, the one that fills most of its line is the item itself."""
    offset, best = 0, (len(text) + 1, -1)
    for line in text.split("\n"):
        if words in line:
            best = min(best, (len(line), offset + line.index(words)))
        offset += len(line) + 1
    return best[1]


def _lines(text: str, spans: list[tuple[int, int]]) -> Iterator[Line]:
    start = 0
    for line in text.split("\n"):
        end = start + len(line)
        cuts = sorted({start, end, *(at for span in spans for at in span if start < at < end)})
        yield [
            (text[left:right], any(a <= left < b for a, b in spans))
            for left, right in pairwise(cuts)
        ]
        start = end + 1
