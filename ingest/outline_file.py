"""Reads an outline that a person has mended or written."""

import unicodedata
from collections import Counter
from itertools import groupby
from typing import Any

import yaml
from pydantic import ValidationError

from ingest.outline.header import canonical_specialty
from ingest.read.lines import Refused
from ingest.rules.keys import Outline, WrittenSection, written_sections
from webapp.notes.structure import Item, Note, Section

SIGNATURE = "encaminha_outline"


def import_outline(text: str) -> tuple[Note, tuple[WrittenSection, ...]]:
    try:
        outline = _Loader(_as_typed(text)).get_single_data()
        outline.pop(SIGNATURE)
        sections = [{"text": "", **section} for section in outline.get("sections") or ()]
        ruled = Outline.model_validate({**outline, "sections": sections}, extra="forbid")
    except yaml.YAMLError as error:
        raise Refused(f"the outline is not valid YAML: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        faults = "; ".join(_describe(fault) for fault in error.errors()[:5])
        raise Refused(f"the outline has a mistake: {faults}") from error
    except (AttributeError, KeyError, TypeError) as error:
        raise Refused("the outline needs a `header` and a list of `sections`") from error
    note = Note.model_validate(ruled.model_dump())
    if not note.sections:
        raise Refused("the outline is empty: it has no sections")
    specialty = canonical_specialty(note.header.specialty or "") or None
    header = note.header.model_copy(update={"specialty": specialty})
    note = Note(header=header, sections=tuple(map(_with_text, note.sections)))
    return note, tuple(written_sections(ruled))


def _as_typed(text: str) -> str:
    """Without what pasting from a web page or a word processor adds."""
    return unicodedata.normalize("NFC", text).replace("\0", "").replace("\xa0", " ")


def _describe(fault: Any) -> str:
    place = " > ".join(f"#{part + 1}" if isinstance(part, int) else part for part in fault["loc"])
    return f"{place}: {fault['msg']}"


def _with_text(section: Section) -> Section:
    """Adds whatever items the text lacks."""
    lists: list[tuple[str, Item]] = []
    for criterion in section.criteria:
        to = criterion.destination or ("emergência" if criterion.emergency else "")
        colour = f" (risco: {criterion.risk})" if criterion.risk else ""
        lists.append((f"Critérios de encaminhamento{to and ' para '}{to}{colour}:", criterion))
    lists += [("Conteúdo descritivo mínimo:", item) for item in section.fields]
    lists += [("Observações:", item) for item in section.remarks]
    absent = [
        (label, item)
        for label, item in lists
        if not all(text in section.text for text in (item.text, *item.subitems))
    ]
    text, starts = section.text, list(section.page_starts)
    for label, group in groupby(absent, lambda pair: pair[0]):
        text += f"\n{label}" if text else label
        for _, item in group:
            if item.page and item.page > (starts[-1][1] if starts else section.page or 0):
                starts.append((len(text) + 1, item.page))
            text += "\n- " + item.full_text.replace("\n", "\n  ")
    return section.model_copy(update={"text": text, "page_starts": tuple(starts)})


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """YAML would keep the last of two `criteria` lists and drop the first unseen."""
        for key, count in Counter(str(key.value) for key, _ in node.value).items():
            if count > 1:
                line = node.start_mark.line + 1
                raise Refused(
                    f"the outline has `{key}` twice in the entry at line {line}; join them"
                )
        return super().construct_mapping(node, deep)
