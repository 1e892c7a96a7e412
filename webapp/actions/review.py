"""From a pending case to a signed text: the referral, or the regulator's letter."""

from difflib import SequenceMatcher

from webapp.store.cases import Referral
from webapp.triage.assessment import BUILT_IN_FIELDS, Assessment
from webapp.triage.case import EditedText, Purpose, Status
from webapp.triage.errors import IncompleteError
from webapp.triage.writing.letter import letter_body
from webapp.triage.writing.referral import Signer, referral_body, signed

STALE_EDIT = (
    "O caso mudou depois que você editou o texto, que foi refeito. Confira-o e repita a edição, "
    "ou descarte-a."
)


def generated(assessment: Assessment) -> str:
    if assessment.case.purpose is Purpose.REFERRAL:
        return referral_body(assessment)
    return letter_body(assessment, assessment.version) if assessment.version else ""


def draft(assessment: Assessment) -> str:
    text, edited = generated(assessment), assessment.case.hand.text
    return (edited and _carried_over(edited, text)) or text


def substance(assessment: Assessment) -> object:
    """All that the professional confirms."""
    return generated(assessment), [alert.label for alert in assessment.alerts]


def stale_edit(assessment: Assessment) -> str | None:
    edited = assessment.case.hand.text
    return edited.text if edited and not _carried_over(edited, generated(assessment)) else None


def _carried_over(edited: EditedText, current: str) -> str | None:
    """The edit with the case's later changes in it. None if both touched the same line."""
    basis, new, lines = (text.split("\n") for text in (edited.basis, current, edited.text))
    blocks = SequenceMatcher(None, basis, lines, autojunk=False).get_matching_blocks()
    kept = {block.a + n: block.b + n for block in blocks for n in range(block.size)}
    changes = SequenceMatcher(None, basis, new, autojunk=False).get_opcodes()
    for tag, start, end, new_start, new_end in reversed(changes):
        if tag == "equal":
            continue
        if not all(number in kept for number in range(start, end)):
            return None
        at = kept.get(start, len(lines))
        for number in reversed(range(start, end)):
            del lines[kept[number]]
        lines[at:at] = new[new_start:new_end]
    return "\n".join(lines)


def edit_text(assessment: Assessment, text: str) -> None:
    """An empty text restores the generated one."""
    basis = generated(assessment)
    is_edit = text not in ("", basis)
    assessment.case.hand.text = EditedText(text=text, basis=basis) if is_edit else None


def obstacles(assessment: Assessment) -> dict[str, str]:
    is_letter = assessment.case.purpose is Purpose.CHECK and assessment.version
    found = {} if is_letter else assessment.obstacles()
    return found | {"final": STALE_EDIT} if stale_edit(assessment) else found


def confirm(assessment: Assessment, signer: Signer) -> Referral:
    case, version = assessment.case, assessment.version
    if (found := obstacles(assessment)) or not version:
        raise IncompleteError(found)
    case.status = Status.CONFIRMED
    case.referrals += 1
    return Referral(
        secao_id=version.id,
        texto=signed(draft(assessment), version, signer, assisted=case.assisted),
        especialidade=version.header.specialty or "",
        condicao=version.condition,
        risco=assessment.risk,
        cid=case.hand.cid,
        unidade=signer.unit,
        faltantes=[
            item.request.name for item in assessment.needed if item.id not in BUILT_IN_FIELDS
        ],
        com_ia=case.assisted,
        exemplo=version.header.example,
    )
