"""Finds the top-level sections of a guideline."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import accumulate, pairwise

from ingest.outline.blocks import Block, leads_in
from ingest.outline.headings import Family, Heading, has_sibling, is_annex, is_references
from ingest.outline.labels import LabelKind, is_sure
from ingest.outline.rows import ROW_LEVEL
from webapp.language.text import fold

_USUAL_CHAPTER = re.compile(r"introducao|conclus(?:ao|oes)|consideracoes finais")
_FRONT_MATTER = re.compile(
    r"apresentacao|prefacio|agradecimentos|ficha (?:tecnica|catalografica)|expediente|sumario"
    r"|lista de (?:siglas|abrevia|figuras|quadros|tabelas|ilustra)|siglas|abreviaturas"
)
_MAX_STEP = 4


def find_chapters(blocks: list[Block], headings: list[Heading]) -> list[Heading]:
    """Chapters, and the headings of the front matter, references and annexes that bound them."""
    headings = [
        h for h in headings if blocks[h.position].kind is not LabelKind.CAPTION or is_annex(h)
    ]
    headings = [h for h in headings if not is_sure(blocks[h.position].text)]
    headings = [h for h in headings if h.family.level != ROW_LEVEL]
    references = [heading for heading in headings if is_references(heading, blocks)]
    chapters = _declared(headings) or _numbered(blocks, headings, references) or _styled(headings)
    chapters = chapters or _plain(blocks, headings)
    if not chapters:
        return []
    family = chapters[len(chapters) // 2].family
    end = min((h.position for h in references if h.position >= chapters[-1].position), default=None)
    peers = [h for h in headings if _is_peer(h, family) and (end is None or h.position < end)]
    first, last = chapters[0].position, chapters[-1].position
    peers = [h for h in peers if h.position > first or _is_usual(h)]
    annexes = [h for h in headings if h.position > last and is_annex(h) and h.family.is_styled]
    return [*chapters, *peers, *references, *annexes]


def is_front_matter(heading: Heading) -> bool:
    return not heading.number and _FRONT_MATTER.match(fold(heading.title)) is not None


def _declared(headings: list[Heading]) -> list[Heading]:
    """The highest level that has several headings, and the levels above it but for the title."""

    def rank(heading: Heading) -> tuple[int, int]:
        return heading.family.level, heading.family.depth or 1

    ranks: dict[tuple[int, int], int] = defaultdict(int)
    declared = [heading for heading in headings if heading.family.level]
    for heading in declared:
        ranks[rank(heading)] += 1
    top = min((key for key, count in ranks.items() if count > 1), default=None)
    chapters = [heading for heading in declared if top and rank(heading) <= top]
    is_title = chapters and not chapters[0].number and rank(chapters[0]) != top
    return chapters[1:] if is_title else chapters


def _numbered(
    blocks: list[Block], headings: list[Heading], references: list[Heading]
) -> list[Heading]:
    """The most prominent run of rising numbers that spreads over the document."""
    end = references[-1].position if references else len(blocks)
    families: dict[Family, list[Heading]] = defaultdict(list)
    for heading in headings:
        counts = heading.number or heading.family.keyword
        if counts and (heading.position <= end or heading.family.size):
            families[heading.family].append(heading)
    offsets = [0, *accumulate(len(block.text) for block in blocks)]
    chains = [
        members if family.keyword == "consulta" else _longest_run(members, blocks)
        for family, members in families.items()
    ]

    def spreads(chain: list[Heading]) -> bool:
        covered = offsets[chain[-1].position] - offsets[chain[0].position]
        return covered > offsets[end] * (0.05 if chain[0].family.is_styled else 0.15)

    def prominence(chain: list[Heading]) -> tuple[object, ...]:
        family = chain[0].family
        outermost = -chain[0].position if family.keyword else 0  # chapters hold "Seção I"
        return (
            bool(family.keyword),
            outermost,
            family.is_styled,
            -family.depth,
            family.size,
            len(chain),
        )

    best = max((c for c in chains if len(c) > 1 and spreads(c)), key=prominence, default=[])
    larger = _styled([h for h in headings if best and h.family.size > best[0].family.size])
    if len(larger) > 2 and spreads(larger) and not best[0].family.is_styled:
        return larger
    return sorted([*best, *_strays(best, headings, blocks)], key=lambda h: h.position)


def _longest_run(members: list[Heading], blocks: list[Block]) -> list[Heading]:
    """A checklist that restarts at 1 inside a chapter counts for less than the chapters do."""
    best: dict[tuple[int, ...], tuple[float, int]] = {}
    links: list[tuple[float, int | None]] = []
    restarted = False
    previous: tuple[int, ...] = ()
    for index, heading in enumerate(members):
        *parent, last = heading.number or (index + 1,)
        restarted = (last == 1 and index > 0) or (restarted and previous == (*parent, last - 1))
        previous = (*parent, last)
        weight = _weight(heading, blocks) * (0.6 if restarted else 1)
        before = [(best.get((*parent, last - step)), step) for step in range(1, _MAX_STEP + 1)]
        options = [(found[0] - (step > 1) * 0.5, found[1]) for found, step in before if found]
        score, link = max(options, default=(0, None)) if weight else (0, None)
        links.append((score + weight, link))
        if weight and score + weight > best.get(previous, (0, 0))[0]:
            best[previous] = (score + weight, index)
    chain: list[Heading] = []
    at = max(best.values(), default=(0, None))[1]
    while at is not None:
        chain.append(members[at])
        at = links[at][1]
    while chain and _weight(chain[0], blocks) < 0.5:
        chain.pop(0)
    return chain[::-1]


def _weight(heading: Heading, blocks: list[Block]) -> float:
    """A chapter has text under it; a list item has its sibling."""

    if heading.family.is_styled:
        return 0.8 if has_sibling(heading, blocks, 1) else 1
    return 0 if has_sibling(heading, blocks, 1) else 0.3 if has_sibling(heading, blocks, -1) else 1


def _strays(chain: list[Heading], headings: list[Heading], blocks: list[Block]) -> list[Heading]:
    """Titles that text extraction parted from their number."""
    by_position = {heading.position: heading for heading in headings}
    found = []
    for before, after in pairwise(chain):
        if not before.number or not after.number or after.number[-1] - before.number[-1] != 2:
            continue
        number = (*before.number[:-1], before.number[-1] + 1)
        between = range(before.position + 1, after.position)
        start = next((n for n in between if blocks[n].number == number), after.position)
        for heading in filter(None, map(by_position.get, range(start, after.position))):
            unnumbered = heading.family == before.family._replace(depth=0)
            if heading.family.is_styled and (unnumbered or heading.number == number):
                found.append(replace(heading, number=number, family=before.family))
                break
    return found


def _styled(headings: list[Heading]) -> list[Heading]:
    """With no numbers, the largest look that recurs beyond the cover."""
    families: dict[Family, list[Heading]] = defaultdict(list)
    for heading in headings:
        if heading.family.is_styled:
            families[heading.family].append(heading)
    end = headings[-1].position if headings else 0
    recurring = [m for m in families.values() if m[-1].position - m[0].position > end * 0.3]
    return max(recurring, key=lambda m: (m[0].family.size, m[0].family[-2:], len(m)), default=[])


def _plain(blocks: list[Block], headings: list[Heading]) -> list[Heading]:
    """With no numbers and no styles, short lines between a gap and a paragraph or a list."""

    def stands_alone(heading: Heading) -> bool:
        block, *following = blocks[heading.position : heading.position + 2]
        opens = any(len(after.text) > 80 or after.label for after in following)
        return block.line.spaced and opens and not (block.marker or leads_in(block.text))

    chapters = [h for h in headings if len(h.title) < 80 and stands_alone(h)]
    return chapters if len(chapters) > 2 else []


def _is_peer(heading: Heading, family: Family) -> bool:
    """An unnumbered chapter among numbered ones."""
    if heading.number or family.level:
        return False
    if family.size:
        return heading.family.size == family.size and heading.family.capitals >= family.capitals
    return _is_usual(heading) and (heading.family.capitals or not family.is_styled)


def _is_usual(heading: Heading) -> bool:
    return _USUAL_CHAPTER.fullmatch(fold(heading.title)) is not None or is_front_matter(heading)
