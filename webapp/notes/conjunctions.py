"""Which criteria of a list must hold together. Stored sections keep the wording that tells."""

import re
from collections.abc import Mapping
from itertools import pairwise

from webapp.language.text import fold
from webapp.notes.structure import SectionVersion

_LINK = re.compile(r"(?:[;,.]\s*(e/ou|ou|e)|\s(E|OU))\s*[:;]?$", re.MULTILINE)
_ALL = re.compile(
    r"\btod[oa]s [oa]s (?:\w+ )?(?:criterios|condicoes|itens|requisitos)\b[^\n.]*:\s*\n[^\n]{0,8}$"
)


def joined_criteria(
    version: SectionVersion, chosen: Mapping[str, bool] | None = None
) -> dict[str, tuple[str, ...]]:
    """By criterion id, its whole group. `chosen` is what the operator says of any link."""
    links = with_previous(version) | dict(chosen or {})
    groups: list[list[str]] = []
    for id_, is_joined in links.items():
        if is_joined and groups:
            groups[-1].append(id_)
        else:
            groups.append([id_])
    return {id_: tuple(group) for group in groups if len(group) > 1 for id_ in group}


def with_previous(version: SectionVersion) -> dict[str, bool]:
    """For each criterion. In "a; b; e c" the "e" only closes a list of options."""
    ids, text = [id_ for id_ in version.criteria if id_.startswith("C")], version.section.text
    starts, at = [], 0
    for id_ in ids:
        if (at := text.find(version.criteria[id_].text[:60], at)) < 0:
            return dict.fromkeys(ids, False)
        starts.append(at)
        at += 1
    links = [_link(text[start:end]) for start, end in pairwise(starts)]
    if starts and "ou" not in links and _ALL.search(fold(text[: starts[0]])):
        links = ["e"] * len(links)
    joined = dict.fromkeys(ids, False)
    for at, link in enumerate(links):
        closes_a_list = at > 0 and not links[at - 1]
        joined[ids[at + 1]] = link == "e" and not closes_a_list
    return joined


def _link(between: str) -> str:
    """The word that ends the last line before the next criterion's own."""
    last_line = between.rpartition("\n")[0].rpartition("\n")[2]
    found = _LINK.search(last_line)
    return (found[1] or found[2]).lower().removeprefix("e/") if found else ""
