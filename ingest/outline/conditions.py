"""Finds the heading of each condition by looking back from the labels of its lists."""

import re
from bisect import bisect_left
from collections import Counter
from itertools import pairwise, takewhile

from ingest.outline.blocks import Block, is_closed, leads_in
from ingest.outline.clinical import is_emergency
from ingest.outline.headings import Family, Heading, has_sibling, is_annex, is_references
from ingest.outline.labels import LabelKind
from webapp.language.text import fold

_CLOSING = re.compile(
    r"(?:d[aeo]s? )?(?:conclus|considerac|disposic|vigencia|elabora|autor|revis|aprovac|observac"
    r"|recomendac|orientac(?:oes|ao) gera|fluxo|referencia|responsave|equipe|glossario)"
)
_PART_OF_A_CONDITION = re.compile(
    r"(?:definicao|conceito|introducao|diagnostico|tratamento|manejo|conduta|quadro clinico"
    r"|monitoramento|exame fisico|historia clinica|cid(?:[- ]?10)?\b.*)"
)
_PART_OF_A_NOTE = re.compile(
    r"(?:d[aeo]s? )?(?:objetivos?|justificativa|apresentacao|finalidade|abrangencia|publico.alvo"
    r"|estrutura do \w+|fluxos? d[eo] (?:encaminhamento|acesso|regulacao)s?|protocolos? de acesso)"
)
_LETTERHEAD = re.compile(
    r"(?:governo|(?:sub)?secretaria|ministerio|prefeitura|diretoria|gerencia|coordenacao de atencao"
    r"|superintendencia|nota tecnica)\b"
)
_NAMES = ("consulta", "protocolo")
_LONGEST_INTRODUCTION = 60


def find_conditions(blocks: list[Block], headings: list[Heading]) -> list[Heading]:
    titles = Counter(fold(heading.title) for heading in headings)
    candidates = [
        heading
        for heading in headings
        if _could_name_one(heading, blocks, titles) and not _has_subitems(heading, blocks)
    ]
    positions = [heading.position for heading in candidates]
    windows = []
    for start, end in _stretches_before_lists(blocks):
        inside = candidates[bisect_left(positions, start) : bisect_left(positions, end)]
        windows.append((end, [h for h in inside if _can_head(h, blocks, end)]))
    votes = Counter(family for _, window in windows for family in {h.family for h in window})
    chosen = [_choose(window, votes, blocks) for _, window in windows if window]
    if not chosen:
        return []
    chosen[0] = _like_the_rest(chosen, windows[0][1])
    family = Counter(heading.family for heading in chosen).most_common(1)[0][0]
    chosen = [h for h in chosen if _belongs(h, family, blocks)]
    if len(chosen) > 1 and _is_the_notes_title(chosen[0], chosen[1], blocks):
        del chosen[0]
    candidates = [h for h in candidates if not _is_list_item(h, blocks)]
    return sorted({*chosen, *_without_lists(candidates, chosen, family)}, key=lambda h: h.position)


def find_endings(
    blocks: list[Block], headings: list[Heading], conditions: list[Heading]
) -> list[Heading]:
    """Headings that close a condition without opening another."""
    family = Counter(heading.family for heading in conditions).most_common(1)[0][0]
    starts = {heading.position for heading in conditions}
    last_list = max(
        (n for n, block in enumerate(blocks) if block.kind is LabelKind.FIELDS), default=0
    )

    def ends(heading: Heading) -> bool:
        if is_references(heading, blocks) or is_annex(heading):
            return True
        if blocks[heading.position].label:
            return False
        if heading.position > max(last_list, conditions[-1].position):
            stands_out = heading.family.is_styled or heading.family == family
            if stands_out and _CLOSING.match(fold(heading.title)):
                return True
        return (heading.family.outranks(family) and not family.keyword) or _is_part(heading)

    return [
        heading
        for heading in headings
        if heading.position > conditions[0].position
        and heading.position not in starts
        and ends(heading)
    ]


def is_about_one_disease(headings: list[Heading]) -> bool:
    """Its chapters are what a referral note would repeat under each condition."""
    titles = Counter(fold(heading.title) for heading in headings if len(heading.number) == 1)
    return sum(n == 1 and bool(_PART_OF_A_CONDITION.fullmatch(t)) for t, n in titles.items()) > 2


def _is_part(heading: Heading) -> bool:
    return heading.family.keyword in ("secao", "capitulo", "parte", "modulo")


def _could_name_one(heading: Heading, blocks: list[Block], titles: Counter[str]) -> bool:
    if heading.family.keyword:
        return True
    title = fold(heading.title)
    repeated = titles[title] > 3 or _PART_OF_A_CONDITION.fullmatch(title)
    general = _PART_OF_A_NOTE.fullmatch(title) or is_annex(heading) or _LETTERHEAD.match(title)
    block, *following = blocks[heading.position : heading.position + 2]
    marked = heading.family.is_styled or any(b.kind is LabelKind.CRITERIA for b in following)
    lettered_item = block.style == "letter" and not (block.marker.isupper() and marked)
    return not (block.label or repeated or general or lettered_item)


def _has_subitems(heading: Heading, blocks: list[Block]) -> bool:
    block, *following = blocks[heading.position : heading.position + 2]
    opens = leads_in(block.text) and not heading.family.is_styled
    return opens and any(item.marker and not item.label for item in following)


def _stretches_before_lists(blocks: list[Block]) -> list[tuple[int, int]]:
    """Where a heading is expected: before criteria that follow fields, and before a label that
    repeats one of the same condition."""
    kinds = {block.kind for block in blocks}
    opener = next(
        (k for k in (LabelKind.CRITERIA, LabelKind.FIELDS) if k in kinds), LabelKind.PRIORITIES
    )
    stretches: list[tuple[int, int]] = []
    start, expected, last_name = 0, True, -1
    seen: set[str] = set()
    for position, block in enumerate(blocks):
        last_name = position if block.name else last_name
        if block.label is None or block.kind not in (opener, LabelKind.FIELDS):
            continue
        if not stretches and (block.kind is not opener or _titles_the_conditions(blocks, position)):
            continue
        label = fold(block.text[: block.label.end] or block.text.split()[0]).rstrip(": ")
        if label in seen or (block.kind is opener and (expected or last_name >= start)):
            stretches.append((start, position))
            seen = set()
        seen.add(label)
        expected = block.kind is not opener
        start = position + 1 if block.kind is opener or len(seen) == 1 else start
    return stretches


def _titles_the_conditions(blocks: list[Block], position: int) -> bool:
    """A note or a chapter titled "Critérios de encaminhamento" has no list of its own: a
    condition's name and that condition's label come next."""
    label, *following = blocks[position : position + _LONGEST_INTRODUCTION]
    between = list(
        takewhile(lambda block: block.kind not in (label.kind, LabelKind.FIELDS), following)
    )
    after = following[len(between) :][:1]
    if leads_in(label.text) or not after or after[0].kind is not label.kind:
        return False
    if label.line.level and any(block.line.level > label.line.level for block in between):
        return True
    names = [
        block
        for block in between
        if not (block.is_bulleted or block.label or is_closed(block.text.removesuffix(")")))
    ]
    return bool(names) and (len(between) == 1 or label.text != after[0].text)


def _can_head(heading: Heading, blocks: list[Block], label_at: int) -> bool:
    label, family = blocks[label_at], heading.family
    if family.keyword in _NAMES:
        return True
    if label.line.level and family.level > label.line.level:
        return False
    if len(label.number) > 1 and heading.number:
        return heading.number == label.number[: len(heading.number)]
    if family.is_styled:
        return True
    # With nothing to tell it from a list item, a title must lead straight to the lists.
    between = blocks[heading.position + 1 : min(label_at, heading.position + 12)]
    if heading.number:
        return not between or between[0].style != blocks[heading.position].style
    prose = list(takewhile(lambda block: block.kind is not LabelKind.OTHER, between))
    plain = all(len(block.text) > 80 or _belongs_to_a_condition(block.text) for block in prose)
    return plain and len(prose) < 4 and not leads_in(blocks[heading.position].text)


def _belongs_to_a_condition(text: str) -> bool:
    return text.endswith(".") or _PART_OF_A_CONDITION.fullmatch(fold(text).rstrip(":")) is not None


def _choose(window: list[Heading], votes: Counter[Family], blocks: list[Block]) -> Heading:
    """The family that heads most lists; among equals the most marked, then the nearest."""
    opens_a_run = any(
        h.number == (1,) and h.family.is_styled and votes[h.family] > 1 for h in window
    )

    def merit(heading: Heading) -> tuple[object, ...]:
        family = heading.family
        numbered = family.depth > 0 and not _is_list_item(heading, blocks)
        look = bool(family.level), numbered, bool(family.size)
        return (
            family.keyword in _NAMES and not (votes[family] == 1 and opens_a_run),
            family.is_styled or numbered,
            votes[family],
            look,
            not family.is_styled and blocks[heading.position].line.spaced,
            heading.position,
        )

    return max(window, key=merit)


def _like_the_rest(chosen: list[Heading], window: list[Heading]) -> Heading:
    """Above the first list the letterhead and the title also compete, and stand out more."""
    first, others = chosen[0], {heading.family for heading in chosen[1:]}
    if first.family in others or first.family.keyword == "consulta" or first.number:
        return first
    return next(
        (h for h in window[::-1] if h.family in others and h.position > first.position), first
    )


def _is_list_item(heading: Heading, blocks: list[Block]) -> bool:
    set_apart = heading.family.is_styled or blocks[heading.position].line.spaced
    return not set_apart and has_sibling(heading, blocks, -1)


def _belongs(heading: Heading, family: Family, blocks: list[Block]) -> bool:
    """Among "Protocolo N" headings, a stray title needs a number or the same font."""
    if not family.keyword or heading.family.keyword:
        return True
    if heading.number:
        return not _is_list_item(heading, blocks)
    same_look = (heading.family.level, heading.family.size) == (family.level, family.size)
    return same_look and blocks[heading.position + 1].kind in (LabelKind.CRITERIA, LabelKind.FIELDS)


def _is_the_notes_title(first: Heading, second: Heading, blocks: list[Block]) -> bool:
    """A list for the whole note, such as its emergencies, makes the title pass for a condition."""
    if first.family == second.family or first.number:
        return False
    own = blocks[first.position : second.position]
    has_fields = any(block.kind is LabelKind.FIELDS for block in own)
    labels = (block.text for block in own if block.kind is LabelKind.CRITERIA)
    return not has_fields and all(map(is_emergency, labels))


def _without_lists(
    candidates: list[Heading], chosen: list[Heading], family: Family
) -> list[Heading]:
    """Conditions that no label points to: they stay apart, and get a warning."""
    first, last = chosen[0].position, chosen[-1].position
    titles = {fold(heading.title) for heading in chosen}
    gaps = {
        (*a.number[:-1], n): (a.position, b.position)
        for a, b in pairwise(chosen)
        if a.number and b.number
        for n in range(a.number[-1] + 1, min(b.number[-1], a.number[-1] + 9))
    }

    def is_condition(heading: Heading) -> bool:
        if heading.family.keyword in _NAMES:
            is_cover = not heading.number and (heading.family != family or heading.position == 0)
            named_alike = heading.family.keyword == family.keyword and not is_cover
            return (named_alike or heading.position > first) and fold(heading.title) not in titles
        if heading.position < first or _CLOSING.match(fold(heading.title)):
            return False
        start, end = gaps.get(heading.number, (0, 0))
        if start < heading.position < end:
            return heading.family._replace(keyword="") == family._replace(keyword="")
        distinct = family.level or family.size or (family.is_styled and family.depth)
        if family.keyword or not distinct:
            return False
        return heading.family == family and (heading.position < last or bool(family.level))

    return list(filter(is_condition, candidates))
