"""Finds the earlier facts that a message withdraws, denies or swaps for another."""

from collections.abc import Iterator

from webapp.language import concepts
from webapp.language.concepts import ConceptKind
from webapp.language.facts import Fact, FactStatus, Polarity
from webapp.language.text import Span
from webapp.rules.clinical import EXCLUDES
from webapp.triage.case import AGE, PREGNANCY, SEX, ClauseRole, Resolution, Splice
from webapp.triage.corrections.claims import (
    IDLE_WORDS,
    MOST_OPTIONS,
    Claim,
    Comparison,
    Said,
    has_more_than,
    is_now,
    is_rejected,
    keys_of,
    subjects,
)
from webapp.triage.corrections.splicing import item_of, removal_of, splice_of
from webapp.triage.patient import NO, YES, describe, trait_of


def claim_traits(comparison: Comparison) -> None:
    """A trait that the case lacked is simply learnt."""
    case = comparison.chart.case
    for said in comparison.new:
        for fact in said.words.facts:
            if not (trait := trait_of(fact)) or comparison.is_claimed(said, fact.span):
                continue
            (field_id, value), is_cued = trait, comparison.is_cued(said)
            known = case.about_patient(field_id)
            is_an_event = field_id == PREGNANCY and not fact.is_named
            if is_rejected(said, fact.span) and field_id != PREGNANCY:
                continue
            if not known or not comparison.old or is_an_event:
                case.hand.patient.pop(field_id, None)
                case.patient[field_id] = value if not known or field_id == PREGNANCY else known
            elif known.lower() != value.lower() and (
                fact.is_named or is_cued or field_id != SEX or not has_more_than(said, [fact.span])
            ):
                option = Resolution(
                    splices=_restated_trait(comparison, field_id, said, fact),
                    patient={field_id: value},
                    before=describe(field_id, known),
                    after=describe(field_id, value),
                )
                is_absorbed = field_id != PREGNANCY or value == NO
                claim = Claim(said, [fact.span] * is_absorbed, [option], is_cued, excludes=True)
                comparison.claims.append(claim)


def _restated_trait(comparison: Comparison, field_id: str, said: Said, new: Fact) -> list[Splice]:
    """The earlier words that told it, changed to agree."""
    splices = []
    for old in comparison.old:
        for fact in (f for f in old.words.facts if (trait_of(f) or ("",))[0] == field_id):
            if field_id == PREGNANCY:
                splices.append(removal_of(fact, old.clause, old.words))
            elif field_id == AGE:
                splices.append(splice_of(old.clause, old.words, fact.span, new.words))
            elif fact.is_named or old.clause.role is ClauseRole.DEMOGRAPHICS:
                word = "mulher" if new.is_a(concepts.FEMALE) else "homem"
                splices.append(splice_of(old.clause, old.words, fact.span, word))
            elif fact.words[-1] in "aoAO":
                ending = "a" if new.is_a(concepts.FEMALE) else "o"
                ending = ending.upper() if fact.words.isupper() else ending
                splices.append(
                    splice_of(old.clause, old.words, fact.span, fact.words[:-1] + ending)
                )
    return splices


def claim_withdrawals(comparison: Comparison) -> list[Said]:
    """Returns the orders to withdraw that matched nothing."""
    unmatched = []
    for said in comparison.new:
        words = said.words
        is_an_order = any(
            hit.meaning.name in ("erases", "may_erase") and hit.first <= words.first + 3
            for hit in words.cues
        )
        if not (is_an_order or (words.has("mix_up") and not _denies(said))):
            continue
        # "Tira a pressão em casa" and "esquece a insulina" may be what the patient does.
        is_plain = not words.has("habit") and not has_more_than(
            said, [item_of(fact, words) for fact in subjects(words)]
        )
        is_sure = comparison.is_cued(said) or (is_plain and not words.has("may_erase"))
        if not (is_sure or comparison.is_brief):
            continue
        found = len(comparison.claims)
        for fact in subjects(words):
            earlier = comparison.earlier(fact)
            if earlier and (not fact.quantity or fact.concept.kind is not ConceptKind.TRAIT):
                option = removal(earlier)
                if fact.concept.name == concepts.PREGNANCY:
                    option.patient[PREGNANCY] = ""
                comparison.claims.append(Claim(said, [item_of(fact, words)], [option], is_sure))
        if len(comparison.claims) == found and not _claim_by_words(comparison, said) and is_sure:
            unmatched.append(said)
    return unmatched


def _denies(said: Said) -> bool:
    return any(fact.polarity is Polarity.DENIED for fact in said.words.facts)


def _claim_by_words(comparison: Comparison, said: Said) -> bool:
    """For what the vocabulary does not know: "tira o mora sozinha"."""
    keys = keys_of(said)
    for old in comparison.old if keys else ():
        own = [token for token in old.words.tokens if token.key in keys]
        if {token.key for token in own} == keys:
            is_all = (
                len(old.words.words_besides()) <= len(keys) + 2 and len(subjects(old.words)) < 2
            )
            span = old.words.span if is_all else Span(own[0].start, own[-1].end)
            option = Resolution(
                splices=[splice_of(old.clause, old.words, span)], before=old.text_of(span)
            )
            comparison.claims.append(Claim(said, [said.words.span], [option], is_sure=is_all))
            return True
    return False


def removal(earlier: list[tuple[Said, Fact]]) -> Resolution:
    return Resolution(
        splices=[removal_of(fact, old.clause, old.words) for old, fact in earlier],
        before=", ".join(
            dict.fromkeys(old.text_of(item_of(fact, old.words)) for old, fact in earlier)
        ),
    )


def claim_contradictions(comparison: Comparison) -> None:
    """What is denied now and was affirmed, or the reverse."""
    for said in comparison.new:
        for fact in subjects(said.words):
            if comparison.is_claimed(said, fact.span) or trait_of(fact):
                continue
            is_instead = is_rejected(said, fact.span) and said.words.has("instead")
            is_denied = (
                fact.polarity is Polarity.DENIED or fact.status is FactStatus.NOT_DONE or is_instead
            )
            if is_denied:
                earlier = [pair for pair in comparison.earlier(fact) if _is_asserted(pair[1], fact)]
            else:
                earlier = [
                    (old, other)
                    for old, other in comparison.earlier(fact)
                    if fact.holds
                    and other.polarity is Polarity.DENIED
                    and other.concept is fact.concept
                    if is_now(other)
                ]
            is_cued = comparison.is_cued(said)
            is_news = (
                fact.when or said.words.has("changes_now") or fact.status is FactStatus.STOPPED
            )
            if not earlier or (is_news and not (is_cued and fact.when)):
                continue
            option = removal(earlier)
            # A drug entered by mistake just leaves. Any other denial is worth printing.
            leaves = is_instead or (
                is_denied
                and fact.concept.kind is ConceptKind.DRUG
                and all(other.concept is fact.concept for _, other in earlier)
            )
            option.after = (
                "" if leaves else said.clause.text if len(said.clause.text) < 60 else fact.words
            )
            item = item_of(fact, said.words)
            is_plain = not any(
                fact.span.end <= word.start < item.end
                and word.text.isalpha()
                and word.text not in ("mg", "mcg")
                for word in said.words.words_besides(*IDLE_WORDS, "answered_no")
            )
            is_sure = is_plain and (is_cued or bool(is_denied and _successor(comparison, fact)))
            comparison.claims.append(Claim(said, [item] * leaves, [option], is_sure))
            if is_denied and is_sure:
                _swap(comparison, fact, earlier)


def _is_asserted(old: Fact, denial: Fact) -> bool:
    is_alike = old.status is denial.status or (
        is_now(old) and denial.status is not FactStatus.ALLERGY
    )
    return old.polarity is not Polarity.DENIED and is_alike


def _successor(comparison: Comparison, denied: Fact) -> tuple[Said, Fact] | None:
    """The one new thing of its kind that a short message gives in its place."""
    fresh = [
        (said, fact)
        for said in comparison.new
        for fact in subjects(said.words)
        if fact is not denied
        and fact.holds
        and not said.words.has("adds")
        and fact.concept.kind is denied.concept.kind
        if not comparison.earlier(fact) and not comparison.is_claimed(said, fact.span)
    ]
    others = sum(len(subjects(said.words)) for said in comparison.new)
    return fresh[0] if len(fresh) == 1 and others <= 3 else None


def _swap(comparison: Comparison, denied: Fact, earlier: list[tuple[Said, Fact]]) -> None:
    """ "Sertralina não, é fluoxetina": the new one takes the old one's place in its list."""
    if not (successor := _successor(comparison, denied)):
        return
    (said, fact), claim = successor, comparison.claims[-1]
    option = _replacement(earlier[0], said, fact)
    option.splices += claim.options[0].splices[1:]
    claim.options, claim.spans = [option], [item_of(denied, claim.source.words)]
    comparison.claims.append(Claim(said, [item_of(fact, said.words)], [], is_sure=True))


def _replacement(earlier: tuple[Said, Fact], said: Said, fact: Fact) -> Resolution:
    old, other = earlier
    # With no dose or time of its own, the new name keeps those of the old one only if no drug's.
    keeps_the_rest = fact.concept.kind is not ConceptKind.DRUG and not (fact.when or fact.quantity)
    span = other.span if keeps_the_rest else item_of(other, old.words)
    new = said.text_of(fact.span if keeps_the_rest else item_of(fact, said.words))
    splice = splice_of(old.clause, old.words, span, new)
    return Resolution(splices=[splice], before=splice.old, after=new)


def claim_substitutes(comparison: Comparison) -> None:
    """A correction that names only the new thing: "na verdade é valsartana"."""
    if comparison.claims:
        return
    kinds = (ConceptKind.DRUG, ConceptKind.CONDITION, ConceptKind.FINDING, ConceptKind.EXAM)
    for said in comparison.new:
        if not (comparison.is_cued(said) or comparison.is_pointed_out) or said.words.has(
            "changes_now"
        ):
            continue
        new = (f for f in subjects(said.words) if f.holds and f.concept.kind in kinds)
        for fact in [f for f in new if not (f.concept.general or comparison.earlier(f))][-1:]:
            if fact.is_a(concepts.PREGNANCY):
                continue
            options = [
                _replacement(pair, said, fact) for pair in comparison.kin(fact)[:MOST_OPTIONS]
            ]
            if options:
                comparison.claims.append(
                    Claim(said, [item_of(fact, said.words)], options, is_sure=False)
                )


def impossible_pregnancy(comparison: Comparison) -> dict[str, Resolution]:
    """The ways out, for a patient who is both male and pregnant."""
    facts = [
        removal_of(fact, said.clause, said.words)
        for said in (*comparison.new, *comparison.old)
        for fact in said.words.facts
        if trait_of(fact) == (PREGNANCY, YES)
    ]
    return _is_a_woman() | {
        "Não é gestante": Resolution(splices=facts, patient={PREGNANCY: ""}, before="gestante"),
    }


def impossible_in_a_man(comparison: Comparison) -> Iterator[tuple[str, dict[str, Resolution]]]:
    """Each new illness of pregnancy, with the ways out."""
    for said in comparison.new:
        for fact in subjects(said.words):
            if fact.holds and not trait_of(fact) and fact.is_a(*EXCLUDES[concepts.MALE]):
                yield fact.words, _is_a_woman() | {"Retirar do caso": removal([(said, fact)])}


def _is_a_woman() -> dict[str, Resolution]:
    change = Resolution(patient={SEX: "Feminino"}, before="Masculino", after="Feminino")
    return {"É do sexo feminino": change}
