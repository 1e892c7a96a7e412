"""Whether a message is about someone else than the case's patient."""

from webapp.language.document import Document
from webapp.language.text import Span, fold
from webapp.privacy.redaction import Redacted
from webapp.privacy.sex_of_name import sex_of_name
from webapp.triage.case import AGE, SEX, Case
from webapp.triage.patient import FEMALE, MALE, stated_traits, trait_of

_OPENING = 8
"""A patient announced or described within this many tokens is the message's subject."""


def is_another_patient(case: Case, typed: Document, redacted: Redacted, told: Document) -> bool:
    """Owning a mix-up ("era de outro paciente") corrects this case, and announces no other."""
    message = told.whole
    if message.has("mistake", "mix_up") or (message.has("corrects") and "?" not in message.text):
        return False
    is_announced = any(
        hit.meaning.name == "another_patient" and hit.first < _OPENING for hit in message.cues
    )
    if is_announced or _names_another(case, typed, redacted, told):
        return True
    stated = {
        trait[0]: trait[1]
        for fact in told.facts
        if (trait := trait_of(fact)) and trait[0] in (AGE, SEX)
        if fact.span.start <= told.tokens[min(_OPENING // 2, len(told.tokens) - 1)].start
        if trait[0] == AGE or fact.is_named or message.has("honorific")
    }
    differs = [id_ for id_, value in stated.items() if (case.about_patient(id_) or value) != value]
    says_more = any(not trait_of(fact) for fact in told.facts)
    return bool(differs) and (says_more or len(differs) > 1)


def _names_another(case: Case, typed: Document, redacted: Redacted, told: Document) -> bool:
    """It opens with a name that is not that of the case's patient."""
    name, sex = redacted.own_name, case.about_patient(SEX)
    pronouns = {MALE: {"ele", "dele"}, FEMALE: {"dela"}}.get(sex or "", {"dele", "dela"})
    if not name or not pronouns.isdisjoint(token.text for token in told.tokens):
        return False  # "Maria disse que ele caiu" is about the man whose case this is
    before = typed.excerpt(Span(0, max(0, typed.text.find(name[0]))))
    if before.words_besides("honorific", "person", "before_a_name"):
        return False
    words, own = {fold(word) for word in name}, {fold(word) for word in case.own_name}
    if own and (words <= own or own <= words):
        return False
    if not own & words and words <= set(map(fold, case.names)) and not told.whole.has("refers"):
        return False  # a relative who was named before
    stated = redacted.sex or stated_traits(told.facts).get(SEX) or sex_of_name(name[0])
    return bool(own) or bool(sex and stated not in (None, sex))
