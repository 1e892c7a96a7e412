"""An outline that a person can mend and that `ingest add` reads back."""

import unicodedata
from collections import Counter
from itertools import groupby
from typing import Any

import yaml
from pydantic import ValidationError

from ingest.outline.header import canonical_specialty
from ingest.read.lines import Refused
from webapp.notes.structure import Item, Note, Section

SIGNATURE = "encaminha_outline"

_HELP = """\
# Mend what was misread, check it with `ingest preview`, then `ingest add` this file.
# A criterion may have: subitems, risk (Vermelha, Amarela, Verde or Azul), cids, destination,
# emergency: true. A field may have subitems and required: false; a remark, indication: true.
# A section without `text` gets one from its criteria, fields and remarks.
"""


def export_outline(note: Note) -> str:
    """A condition's words appear once, in its items, so that an edit leaves no stale copy."""
    outline = note.model_dump(mode="json", exclude_defaults=True)
    for section in outline["sections"]:
        if section.get("criteria") or section.get("fields"):
            del section["text"]
            section.pop("page_starts", None)
    content = {SIGNATURE: 1, **outline}
    return _HELP + yaml.dump(
        content, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30
    )


def import_outline(text: str) -> Note:
    try:
        outline = _Loader(_as_typed(text)).get_single_data()
        outline.pop(SIGNATURE)
        sections = [{"text": "", **section} for section in outline.get("sections") or ()]
        note = Note.model_validate({**outline, "sections": sections}, extra="forbid")
    except yaml.YAMLError as error:
        raise Refused(f"the outline is not valid YAML: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        faults = "; ".join(_describe(fault) for fault in error.errors()[:5])
        raise Refused(f"the outline has a mistake: {faults}") from error
    except (AttributeError, KeyError, TypeError) as error:
        raise Refused("the outline needs a `header` and a list of `sections`") from error
    if not note.sections:
        raise Refused("the outline is empty: it has no sections")
    specialty = canonical_specialty(note.header.specialty or "") or None
    header = note.header.model_copy(update={"specialty": specialty})
    return Note(header=header, sections=tuple(map(_with_text, note.sections)))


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


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)


_Dumper.add_representer(str, _Dumper.represent_str)
