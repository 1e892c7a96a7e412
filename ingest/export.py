"""Writes an outline that a person can mend and that `ingest add` reads back."""

from collections.abc import Sequence
from typing import Any

import yaml

from ingest.outline_file import SIGNATURE
from ingest.rules.reading import criterion_keys, list_keys
from webapp.notes.exclusions import find_exclusions
from webapp.rules.sections import SectionRules

_HELP = """\
# Mend what was misread, check it with `ingest preview`, then `ingest add` this file.
# A criterion may have: subitems, risk (Vermelha, Amarela, Verde or Azul), cids, destination,
# emergency: true, with_previous: true (both must hold).
# A field may have subitems and required: false; a remark, indication: true.
# A section without `text` gets one from its criteria, fields and remarks.
# A `rule` becomes yours once you change it, or delete its `rule_source`. Until then it is only
# shown here, and follows the wording and later releases.
# `exclusions` and `priorities`, in a section or at the top, replace the note's: [] leaves none.
"""


def export_outline(sections: Sequence[SectionRules]) -> str:
    """A condition's words appear once, in its items, so that an edit leaves no stale copy."""
    first = next((one for one in sections if one.version.criteria), sections[0])
    header = first.version.header.model_dump(mode="json", exclude_defaults=True)
    _add_rules(header.get("remarks", ()), "R", len(first.version.section.remarks) + 1, first)
    content = {
        SIGNATURE: 1,
        "header": header,
        **list_keys(first, first.listed[1], first.stored.operator.note),
        "sections": list(map(_section, sections)),
    }
    return _HELP + yaml.dump(
        content, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30
    )


def _section(rules: SectionRules) -> dict[str, Any]:
    section = rules.version.section.model_dump(mode="json", exclude_defaults=True)
    if section.get("criteria") or section.get("fields"):
        del section["text"]
        section.pop("page_starts", None)
    _add_rules(section.get("criteria", ()), "C", 1, rules)
    _add_rules(section.get("remarks", ()), "R", 1, rules)
    specialty, remarks = rules.version.header.specialty, rules.version.section.remarks
    # Without the note's own text, a list that was in doubt would no longer be.
    listed = {item for one in remarks for item in find_exclusions(one, specialty)}
    own, general = rules.found
    if not own.exclusions and listed and listed.isdisjoint(general.exclusions or ()):
        section["exclusions"] = []
    return section | list_keys(rules, rules.listed[0], rules.stored.operator.section)


def _add_rules(
    items: Sequence[dict[str, Any]], letter: str, first: int, rules: SectionRules
) -> None:
    for number, item in enumerate(items, first):
        if (id_ := f"{letter}{number}") in rules.criteria:
            if risk := rules.stored.operator.colours.get(id_):
                item["risk"] = risk.value
            if id_ in rules.joined.get(id_, ())[1:]:
                item["with_previous"] = True
            item.update(criterion_keys(rules, id_))


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)


_Dumper.add_representer(str, _Dumper.represent_str)
