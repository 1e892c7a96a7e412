"""Tables and figures, and the sections that cite them."""

import re

from ingest.outline.blocks import Block, is_linked, is_source
from ingest.outline.headings import is_list_label
from ingest.outline.labels import CAPTION, LabelKind
from webapp.language.text import fold
from webapp.notes.structure import Appendix, Section

_CITATION = re.compile(
    r"\b(quadro|tabela|figura|fluxograma)s? (\d{1,3}(?:(?:, | e | a )\d{1,2}\b)*)"
)

Key = tuple[str, int]


def take_appendices(blocks: list[Block]) -> tuple[list[Block], list[Appendix]]:
    """Each runs from its caption to its source line, the next caption or a list's label."""
    rest: list[Block] = []
    groups: list[list[Block]] = []
    inside = False
    for position, block in enumerate(blocks):
        if block.kind is LabelKind.CAPTION and not _heads_colours(
            blocks[position + 1 : position + 4]
        ):
            groups.append([])
            inside = True
        elif inside and (is_list_label(block) or _resumes_list(block, rest)):
            inside = False
        (groups[-1] if inside else rest).append(block)
        inside = inside and not is_source(block)
    return rest, [
        Appendix(title=head.text, text="\n".join(b.printed for b in body), page=head.line.page)
        for head, *body in groups
    ]


def _heads_colours(following: list[Block]) -> bool:
    return any(block.kind is LabelKind.COLOUR for block in following)


def _resumes_list(block: Block, before: list[Block]) -> bool:
    """A table may stand in the middle of a list."""
    if not before or not block.marker or block.style != before[-1].style:
        return False
    last = before[-1]
    if last.number:
        return block.follows(last) and (len(last.number) > 1 or is_linked(last.text))
    return is_linked(last.text)


def key_of(appendix: Appendix) -> Key:
    found = CAPTION.match(fold(appendix.title))
    return (found[1], int(found[2])) if found else ("", 0)


def citations(text: str) -> list[Key]:
    keys: list[Key] = []
    for kind, listed in _CITATION.findall(fold(text)):
        numbers = [int(number) for number in re.findall(r"\d+", listed)]
        if " a " in listed:
            numbers = list(range(numbers[0], numbers[-1] + 1))
        keys += [(kind, number) for number in numbers]
    return list(dict.fromkeys(keys))


class Appendices:
    """Gives each section its own tables and those that it cites."""

    def __init__(self, everywhere: list[Appendix]) -> None:
        self.by_key = {key_of(appendix): appendix for appendix in reversed(everywhere)}
        self.unused = dict.fromkeys(everywhere)
        self.missing: list[str] = []

    def link(self, section: Section, own: list[Appendix]) -> Section:
        known = {key_of(appendix) for appendix in own}
        linked = list(own)
        for key in citations(section.text):
            if key in self.by_key and key not in known:
                linked.append(self.by_key[key])
            elif key not in known and not _is_spelled_out(key, section):
                self.missing.append(f'"{section.title}" cites {key[0]} {key[1]}, which is absent')
        for appendix in linked:
            self.unused.pop(appendix, None)
        return section.model_copy(update={"appendices": tuple(linked)})


def _is_spelled_out(key: tuple[str, int], section: Section) -> bool:
    items = (*section.criteria, *section.fields)
    return any(item.subitems and key in citations(item.text) for item in items)
