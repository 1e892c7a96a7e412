"""Drafts one part of a clause: its phrases, as commas, "e" and "ou" group them."""

from dataclasses import dataclass, replace

from webapp.language.concepts import PREGNANCY, Concept, ConceptKind
from webapp.language.text import fold
from webapp.rules.drafter.claims import Claim, all_of, any_of, bounds, negated
from webapp.rules.drafter.context import Context, any_name, name_of
from webapp.rules.drafter.grammar.brackets import with_aside
from webapp.rules.drafter.grammar.items import CLINICAL, Listed, shared_with, split_items
from webapp.rules.drafter.grammar.parts import JOINTS, ClausePart, split_parts
from webapp.rules.drafter.grammar.phrases import draft_phrase, head_of
from webapp.rules.drafter.grammar.treatments import draft_failure
from webapp.rules.drafter.meanings import UNAVAILABLE
from webapp.rules.drafter.reading.pieces import Pieces, content, first_role, has_role, words_of

_AGES = ("child", "teenager", "minor", "adult", "elderly")
_NOUNS = ("concept", "word", "category")


@dataclass(frozen=True)
class Group:
    """One thing that must hold, and the alternatives by which it may."""

    claim: Claim
    alternatives: tuple[Claim, ...] = ()


def draft_part(part: ClausePart, context: Context, *, is_followed: bool) -> list[Group]:
    words, role = words_of(part.pieces), part.role
    items = split_items(part.body, context.vocabulary)
    if role in ("failure", "despite"):
        return [Group(draft_failure([*part.links, *part.body], context).saying(words))]
    if role == "judged" and (done := _after(part, items)):
        return [Group(Claim(words, context.rule(done)))]
    if role == "judged" or not items:
        return [Group(Claim(words))] if role != "with" else []
    if role != "with":
        drafter = _DRAFTERS.get(role, _denied)
        return [Group(drafter(items, words, context))]
    if is_followed and (exams := _names(items, ConceptKind.EXAM)):  # "ECG com bloqueio"
        return [Group(Claim(words, context.rule(" or ".join(map(name_of, exams)))))]
    items[0].lead = words_of((*part.joints, *part.links)) + items[0].lead
    groups: list[Group] = []
    is_blocked = False
    for run in _runs(_with_joints(items, is_heading=not part.links)):
        group = _group(run, context)
        groups.append(Group(Claim(group.claim.words)) if is_blocked and run[0].is_bare else group)
        is_blocked = run[-1].blocks(is_first=False)
        context = context.about(subject_after(run[-1].pieces, context))
    return groups


def draft_examples(pieces: Pieces, context: Context) -> Claim:
    """A list of which one is enough, however its items are joined."""
    parts = split_parts(
        [replace(one, role="comma") if one.role == "semicolon" else one for one in pieces]
    )
    items = (
        split_items(parts[0].body, context.vocabulary) if parts and parts[0].role == "with" else []
    )
    if len(parts) > 1:  # What follows the list may narrow its last item.
        claims = [*_claims(items[:-1], context), Claim("")] if len(items) > 2 else [Claim("")]
    else:
        claims = _claims(items, context) or [Claim("")]
    return any_of([bounds(claim) for claim in claims], words_of(pieces))


def subject_after(pieces: Pieces, context: Context) -> Concept | None:
    own = [piece for piece in pieces if piece.role not in ("bracket", *JOINTS)]
    if any(piece.role == "pregnant" for piece in own) and not any(one.concept for one in own):
        return context.vocabulary.concepts[PREGNANCY]
    if any(piece.role in ("word", "category", "site") for piece in own):
        return None
    if len({piece.concept for piece in own if piece.role == "concept"}) > 1:
        return None
    return head_of(own, context) or context.subject


def _with_joints(items: list[Listed], *, is_heading: bool) -> list[Listed]:
    """Each joint as "and", "or" or "unmarked", which may be either."""
    following = "and"
    for at in range(len(items) - 1, 0, -1):
        before, item = items[at - 1], items[at]
        if item.joint == "comma":
            is_alike = _are_alike(before, item)
            is_listed = is_alike and not item.has_limit and first_role(item.said) in _NOUNS
            item.joint = (
                "or" if is_alike and following == "or" else "unmarked" if is_listed else "and"
            )
        elif item.joint == "and" and {first_role(one.pieces) for one in (before, item)} <= {*_AGES}:
            item.joint = "or"  # No one is both a child and an adult.
        elif item.joint == "and" and is_heading and _are_two_kinds(before, item):
            item.joint = "or"
        following = item.joint
    for at in range(1, len(items)):
        before, item = items[at - 1], items[at]
        # "Raquitismo e osteomalácia" may ask for either; "paciente com IC e FA" asks for both.
        is_pair = is_heading and all(one.opens_with(ConceptKind.CONDITION) for one in items)
        is_last = before.joint == "unmarked" and _are_alike(before, item)
        if item.joint == "and" and not item.has_limit and (is_pair or is_last):
            item.joint = "unmarked"
    joints = [item.joint for item in items]
    if joints[1:2] == ["or"] and {*joints[2:]} == {"unmarked"}:  # "A ou B, C, D"
        for item in items[2:]:
            item.joint = "or"
    return items


def _are_two_kinds(before: Listed, item: Listed) -> bool:
    """ "Hepatites B e C" and "hemofilias e trombofilias" list what is referred."""
    names = [one.said[0] for one in (before, item) if one.opens_with(ConceptKind.CONDITION)]
    plurals = [
        one
        for one in names
        if one.word.endswith("s") and one.concept and not fold(one.concept.name).endswith("s")
    ]
    return len(plurals) == 2 or (bool(item.stem) and item.said[0].text != "")


def _are_alike(before: Listed, item: Listed) -> bool:
    """Not "IMC > 35, diabetes ou hipertensão", nor "homem, tabagista ou etilista"."""
    if before.is_measure and first_role(item.said) == "amount":  # "BI-RADS 0, 3 ou 6"
        return True
    nouns = [first_role(one.said) in _NOUNS for one in (before, item)]
    return nouns[0] == nouns[1] and before.has_limit == item.has_limit


def _runs(items: list[Listed]) -> list[list[Listed]]:
    """ "Ou" binds tighter than "e", which is the strictest reading."""
    runs: list[list[Listed]] = []
    for item in items:
        if item.joint == "and" or not runs:
            runs.append([])
        runs[-1].append(item)
    return runs


def _claims(items: list[Listed], context: Context) -> list[Claim]:
    claims, is_blocked = [], False
    for item in items:
        claim = _item([*item.pieces, *shared_with(item, items)], context)
        is_blocked &= item.is_bare
        claims.append(Claim(item.words) if is_blocked else claim.saying(item.words))
        is_blocked |= item.blocks(is_first=item is items[0])
        if item.opens_with():
            context = context.about(subject_after(item.pieces, context))
    # "Tumor > 4 cm ou câncer": with one concept for both, the bare one has lost its meaning.
    heads = [(head_of(item.pieces, context), item) for item in items if item.opens_with()]
    limited = {head for head, item in heads if item.has_limit}
    lost = [item for head, item in heads if head in limited and len(item.said) == 1]
    return [
        replace(claim, sure=None) if any(item is one for one in lost) else claim
        for item, claim in zip(items, claims, strict=True)
    ]


def _item(pieces: Pieces, context: Context) -> Claim:
    own = [piece for piece in pieces if piece.role != "bracket"]
    claim = draft_phrase(own, context)
    for piece in pieces:
        if piece.role == "bracket":
            examples = draft_examples(
                [one for one in piece.inner if one.role != "example"], context.about(None)
            )
            claim = with_aside(claim, own, piece.inner, examples, context)
    return claim


def _group(items: list[Listed], context: Context) -> Group:
    claims, words = _claims(items, context), "".join(item.words for item in items)
    if len(claims) == 1:
        return Group(claims[0])
    claims = [bounds(claim) for claim in claims]
    one = any_of(claims, words)
    if all(item.joint == "or" for item in items[1:]):
        return Group(one, tuple(claims))
    return Group(Claim(words, all_of(claims, words).sure, one.needed))


def _denied(items: list[Listed], words: str, context: Context) -> Claim:
    """ "Sem A e B" may deny B or ask for it, unless "ou" or "de" shows which."""
    inner = replace(context, subject=None, is_denied=True)
    claims = [bounds(claim) for claim in _claims(items, inner)]
    is_denied = [
        item.joint == "or"
        or item.pieces[0].word in ("de", "da", "do")
        or (item.joint == "comma" and any(one.joint == "or" for one in items[at:]))
        for at, item in enumerate(items)
    ]
    if not all(is_denied[1:]) or any(item.has_limit for item in items[1:]):
        return Claim(words, None, negated(claims[0], words).needed)
    claim = negated(any_of(claims, words), words)
    # An unknown word after the denied concept may be a condition of its own.
    return (
        claim
        if not has_role([one for item in items for one in item.pieces], "word")
        else replace(claim, sure=None)
    )


def _names(items: list[Listed], *kinds: ConceptKind) -> list[str]:
    """Empty unless each item is just a concept of these kinds."""
    said = [content(item.pieces) for item in items]
    concepts = [one[0].concept for one in said if len(one) == 1 and one[0].is_kind(*kinds)]
    names = [one.name for one in concepts if one and not one.general]
    return names if len(names) == len(items) else []


def _after(part: ClausePart, items: list[Listed]) -> str:
    """ "Após tireoidectomia": that it was done is taken as telling the order."""
    is_after = all(one.word.endswith(("apos", "depois de")) for one in content(part.links))
    names = _names(items, ConceptKind.PROCEDURE, ConceptKind.EXAM) if is_after else []
    return _joint(items).join(f"{name_of(name)} ever" for name in names)


def _joint(items: list[Listed]) -> str:
    return " and " if any(item.joint == "and" for item in items[1:]) else " or "


def _seen(items: list[Listed], words: str, context: Context) -> Claim:
    """The finding is affirmed apart. That the exam was done is taken as showing it."""
    names = map(name_of, _names(items, ConceptKind.EXAM))
    return Claim(words, context.rule(_joint(items).join(names)))


def _caused(items: list[Listed], words: str, context: Context) -> Claim:
    """A case that tells of the two in one breath is taken as telling the cause."""
    names, subject = _names(items, *CLINICAL), context.subject
    if not (names and subject) or any(item.joint == "and" for item in items[1:]):
        return Claim(words)
    return Claim(words, context.rule(f"{name_of(subject)} ever with {any_name(names)}"))


def _unavailable(items: list[Listed], words: str, context: Context) -> Claim:
    """ "Na impossibilidade de solicitar ressonância"."""
    is_an_exam = (
        _names(items, ConceptKind.EXAM) or content(items[0].pieces)[0].word == "investigacao"
    )
    return context.meaning(words, UNAVAILABLE) if is_an_exam else Claim(words)


_DRAFTERS = {"seen": _seen, "caused": _caused, "unavailable": _unavailable}
