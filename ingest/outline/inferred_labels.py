"""Labels in a wording of the document's own, told by how they recur and what they introduce."""

import re
from collections import defaultdict
from itertools import takewhile

from ingest.outline.blocks import Block, is_closed, is_linked, leads_in
from ingest.outline.labels import Label, LabelKind
from webapp.language.text import fold

_REFERS = re.compile(r"encaminh|referenci(?:a[dmr]|e)")
_HOLDS_BACK = re.compile(r"\b(?:nao|sem|antes|enquanto|apos|contra\w*|onde|como)\b")
_THE_REQUEST = re.compile(r"encaminh|solicita|\bguia\b|pedido|regula[cd]|sisreg")
_WRITES_DOWN = re.compile(r"\b(?:inform|descr|registr|const[ae]|conter|anex|preench|relat|dados)")
_READS_AS_FIELD = re.compile(r"com data|sim ou nao|^sinais e sintomas|^resultado|descrev|posologia")
_DOCUMENT = re.compile(r"protocolo|nota tecnica|manual|diretriz")
_LONGEST_LABEL = 150
_LONGEST_LIST = 40


def learn_labels(blocks: list[Block]) -> list[str]:
    """Labels the blocks in place, and returns a warning for each wording taken as a label."""
    wordings: dict[str, list[int]] = defaultdict(list)
    for position in range(len(blocks) - 1):
        if _introduces_list(blocks, position):
            wordings[fold(blocks[position].text)].append(position)
    warnings = []
    for infer in (_kind_by_words, _kind_by_place):
        known = {block.kind for block in blocks}
        for wording, positions in list(wordings.items()):
            kind = infer(wording, [_list_under(blocks, n) for n in positions], known)
            if kind is None:
                continue
            for position in wordings.pop(wording):
                blocks[position].label = Label(kind, len(blocks[position].text))
            if kind is not LabelKind.OTHER:
                text = blocks[positions[0]].text
                warnings.append(f'Check that the lists under "{text}" are {kind.name.lower()}')
    return warnings


def _introduces_list(blocks: list[Block], position: int) -> bool:
    block, following = blocks[position : position + 2]
    if block.label or block.name or block.is_bulleted or len(block.text) > _LONGEST_LABEL:
        return False
    above = blocks[position - 1]
    opens_criteria = (
        position and above.kind in (LabelKind.CRITERIA, LabelKind.COLOUR) and not above.content
    )
    if not block.text[:1].isupper() or opens_criteria:
        return False
    if leads_in(block.text):
        return not block.marker or following.style != block.style
    if not following.marker or block.text[-1] == "?":
        return bool(following.marker)
    # A page's header also recurs above items, but in the middle of their list.
    return not (is_closed(block.text) or is_linked(above.text) or _DOCUMENT.match(fold(block.text)))


def _list_under(blocks: list[Block], position: int) -> tuple[list[Block], LabelKind | None]:
    """Its items, and the kind of the label that comes right after them."""
    following = blocks[position + 1 : position + _LONGEST_LIST]
    items = list(takewhile(lambda block: block.marker and not block.label, following))
    return items, next((block.kind for block in following[len(items) :]), None)


Lists = list[tuple[list[Block], LabelKind | None]]


def _kind_by_words(wording: str, lists: Lists, known: set[LabelKind | None]) -> LabelKind | None:
    if _THE_REQUEST.search(wording) and _WRITES_DOWN.search(wording):
        return LabelKind.FIELDS if len(lists) > 1 or LabelKind.CRITERIA in known else None
    if len(lists) < 2:
        return None
    if _REFERS.search(wording):
        return LabelKind.OTHER if _HOLDS_BACK.search(wording) else LabelKind.CRITERIA
    items = [fold(item.text) for items, _ in lists for item in items]
    like_fields = sum(bool(_READS_AS_FIELD.search(item)) for item in items) * 2 > len(items)
    return LabelKind.FIELDS if like_fields and LabelKind.FIELDS not in known else None


def _kind_by_place(wording: str, lists: Lists, known: set[LabelKind | None]) -> LabelKind | None:
    """Where nothing else announces criteria, they are the list that precedes the fields."""
    if len(lists) < 2 or LabelKind.FIELDS not in known:
        return None
    before_fields = all(items and after is LabelKind.FIELDS for items, after in lists)
    if before_fields and LabelKind.CRITERIA not in known and not _HOLDS_BACK.search(wording):
        return LabelKind.CRITERIA
    return LabelKind.OTHER if wording.endswith("?") else None
