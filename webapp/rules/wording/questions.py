"""The short question that would settle an unknown atom."""

from typing import NamedTuple

from webapp.language.concepts import FEMALE, MALE, PREGNANCY, ConceptKind
from webapp.rules.clinical import QUESTIONS
from webapp.rules.judging.judgement import Judgement
from webapp.rules.syntax import tree
from webapp.rules.syntax.tree import Pick, Selector, Tense
from webapp.rules.units import PER_KG
from webapp.rules.wording.phrases import article, capitalised, described, joined, label, thing
from webapp.rules.wording.reasons import requirement

_WHO = {FEMALE: "É do sexo feminino?", MALE: "É do sexo masculino?", PREGNANCY: "É gestante?"}


class Question(NamedTuple):
    key: str
    """The atom's. "Sim" makes it true, and "Não" false."""
    text: str
    is_yes_no: bool
    measure: str = ""
    """The name of what it asks the value of, if a bare number would answer it."""


def question(atom: tree.Atom, judgement: Judgement) -> Question:
    if isinstance(atom, tree.Value):
        text, name = _value(atom, judgement), atom.selector.name
        is_measure = name.is_kind(ConceptKind.EXAM) and text != QUESTIONS.get(name.id)
        return Question(atom.key, text, is_yes_no=False, measure=label(name) * is_measure)
    if isinstance(atom, tree.Ask):
        text = atom.question
    elif isinstance(atom, tree.Count):
        text = _count(atom, judgement)
    elif isinstance(atom, tree.Time):
        text = f"{capitalised(requirement(atom, holds=True))}?"
    else:
        assert isinstance(atom, tree.FactAtom)  # noqa: S101
        text = _present(atom.selector)
    return Question(atom.key, text, is_yes_no=True)


def _present(selector: Selector) -> str:
    name, is_plain = selector.name, selector.pick in (Pick.AFFIRMED, Pick.LISTED)
    is_now = selector.tense is not Tense.EVER and not selector.within
    if is_plain and is_now and name.id in _WHO and not selector.is_narrowed:
        return _WHO[name.id]
    if is_plain and name.is_kind(ConceptKind.DRUG):
        return f"{'Usa' if is_now else 'Já usou'} {thing(selector)}?"
    if is_plain and name.is_kind(ConceptKind.EXAM, ConceptKind.PROCEDURE):
        return f"{'Houve' if selector.within else 'Já fez'} {thing(selector)}?"
    if is_plain and (name.is_kind(ConceptKind.QUALIFIER) or thing(selector).startswith("sem ")):
        return f"{capitalised(thing(selector))}?"
    if is_plain:
        return f"{'Tem' if is_now else 'Teve'} {thing(selector)}?"
    return f"Há {described(selector)}?"


def _value(atom: tree.Value, judgement: Judgement) -> str:
    selector, concept = atom.selector, atom.selector.name.concept
    if selector.name.is_kind(ConceptKind.DRUG):
        needs_weight = atom.limit.unit.endswith(PER_KG) and judgement.found is None
        if needs_weight and any(fact.quantity for fact in judgement.facts):
            return "Qual o peso?"
        return f"Qual a dose diária de {thing(selector)}{' e o peso' * needs_weight}?"
    is_missing = not judgement.facts or judgement.facts[0].inputs
    if selector.name.id in QUESTIONS and (is_missing or not judgement.found):
        return QUESTIONS[selector.name.id]
    if not selector.name.is_kind(ConceptKind.EXAM, ConceptKind.TRAIT):
        measure = "o tamanho" if atom.limit.unit in ("mm", "cm") else "o valor"
        return f"Qual {measure} d{article(concept)} {thing(selector)}?"
    detail = ", com a data" if selector.within else " mais recente" * (len(judgement.facts) > 1)
    return f"Qual {article(concept)} {thing(selector)}{detail}?"


def _count(atom: tree.Count, judgement: Judgement) -> str:
    selector, limit, doubtful = atom.selector, atom.limit, judgement.doubtful
    drugs = list(dict.fromkeys(fact.concept.name for fact in doubtful))
    if selector.at_full_dose and judgement.found and limit.operator == ">=":
        # Only when yes and no both settle the count does the question name the drugs.
        is_named = not any(fact.count or fact.concept is selector.name.concept for fact in doubtful)
        if (
            drugs
            and is_named
            and not atom.by_class
            and judgement.found.low + len(drugs) == limit.number
        ):
            return f"{capitalised(joined(drugs))} {'estão' if drugs[1:] else 'está'} em dose plena?"
    verb = "Usa" if selector.name.is_kind(ConceptKind.DRUG) else "Houve"
    verb = "Já usou" if verb == "Usa" and selector.tense is Tense.EVER else verb
    return f"{verb} {requirement(atom, holds=True)}?"
