"""Why an atom has its value, and what the rule asks of it."""

from dataclasses import replace
from math import inf

from webapp.language.concepts import AGE, ConceptKind
from webapp.language.facts import Fact, FactStatus, Polarity
from webapp.language.text import fold
from webapp.rules.analysis import Subrule, deciding
from webapp.rules.judging.judgement import Judgement
from webapp.rules.judging.timing import is_bygone, vagueness
from webapp.rules.outcome import Answerer
from webapp.rules.syntax import tree
from webapp.rules.syntax.printing import amount_text
from webapp.rules.syntax.tree import Clock, Pick, Selector
from webapp.rules.truth import FALSE, TRUE, UNKNOWN, Range
from webapp.rules.units import DAYS_IN
from webapp.rules.wording import phrases
from webapp.rules.wording.phrases import bracketed, described, fact_text, joined, label, thing

_ROOT = 5
_ANSWERERS = {Answerer.PROFESSIONAL: "resposta do profissional", Answerer.MODEL: "leitura da IA"}


def reason(part: Subrule) -> str:
    """Empty for a question that only silence settles."""
    outcome, atom = part.outcome, part.outcome.node
    assert isinstance(atom, tree.Atom)  # noqa: S101
    if outcome.answered_by:
        return f"{requirement(atom, outcome.value is TRUE)} ({_ANSWERERS[outcome.answered_by]})"
    if isinstance(atom, tree.Ask):
        return _settled(atom, part)
    assert isinstance(atom, tree.FactAtom)  # noqa: S101
    judgement = outcome.judgement
    if isinstance(atom, tree.Comparison) and judgement.found and judgement.facts:
        return _compared(atom, part)
    if outcome.value is UNKNOWN:
        said = joined(map(_dated, judgement.facts or judgement.stale))
        wanted = requirement(atom, part.wanted is TRUE)
        return f"falta confirmar {wanted}" + bracketed("" if said in wanted else said)
    if outcome.value is FALSE:
        return _absent(atom, part)
    found = _present(atom.selector, judgement.facts)
    return found if part.wanted is TRUE else f"{found}, o que a nota exclui"


def _settled(ask: tree.Ask, part: Subrule) -> str:
    """The limits inside a question are not the note's, so only the facts are told."""
    outcome = part.outcome
    if outcome.value is UNKNOWN:
        return f"falta confirmar: {ask.label or _statement(ask)}"
    settling = (Subrule(one) for one in outcome.parts if one.value is TRUE)
    atoms = [atom for one in settling for atom in deciding(one, with_silence=False)]
    found = list(dict.fromkeys(text for atom in atoms for text in _found(atom)))
    if not (found and ask.label):
        return joined(found)
    if outcome.value is FALSE:
        is_said = f"sem {ask.label}" in found
        return joined(found) + f"; a nota pede {ask.label}" * (part.wanted is TRUE and not is_said)
    news = joined(text for text in found if not _roots(text) <= _roots(ask.label))
    return f"{ask.label}: {news}" if news else ask.label


def _roots(text: str) -> set[str]:
    return {word[:_ROOT] for word in fold(text).split() if len(word) > 3 or not word.isalpha()}


def _found(part: Subrule) -> list[str]:
    """The facts behind an atom, with no word on what it asks."""
    atom, judgement = part.outcome.node, part.outcome.judgement
    if not isinstance(atom, tree.FactAtom) or not judgement.facts:
        return [reason(part)] if isinstance(atom, tree.Ask) else []
    if isinstance(atom, tree.Comparison) and judgement.found:
        return [_measure(atom, judgement, judgement.found)]
    selector, first = atom.selector, judgement.facts[0]
    prefix = "história familiar de " * (selector.pick is Pick.FAMILY)
    if first.polarity is Polarity.DENIED:
        denied = replace(selector, pick=Pick.AFFIRMED, near=(), not_near=(), within=None)
        return [f"sem {prefix}{thing(denied, many=first.concept.general)}"]
    return [
        prefix * fact.is_a(selector.name.id)
        + (_dated(fact) if selector.within and fact.is_a(selector.name.id) else fact_text(fact))
        for fact in judgement.facts
    ]


def requirement(atom: tree.Atom, holds: bool) -> str:
    """The atom as a statement, or its opposite."""
    if isinstance(atom, tree.Ask):
        if atom.label and holds:
            return atom.label
        return f"{_statement(atom)}: {'sim' if holds else 'não'}"
    assert isinstance(atom, tree.FactAtom)  # noqa: S101
    selector = atom.selector
    if not isinstance(atom, tree.Comparison):
        return "ausência de " * (not holds) + described(selector)
    limit = _limit(atom, holds=holds, is_asked=not isinstance(atom, tree.Value))
    if isinstance(atom, tree.Count):
        amount, comma, over = limit.partition(", ")
        return f"{amount} {_counted(atom, many=True)}{comma}{over}"
    if isinstance(atom, tree.Time):
        return f"{described(selector)} {_timed(atom, limit)}"
    window = f" {phrases.window(selector.within)}" if selector.within else ""
    return f"{thing(replace(selector, within=None))} {limit}{window}"


def _counted(atom: tree.Count, *, many: bool) -> str:
    """What follows the number: "anti-hipertensivos em dose plena", "medidas de TFG até 60"."""
    name = atom.selector.name
    each = f" {phrases.limit_text(atom.each, holds=True, is_asked=False)}" if atom.each else ""
    noun = "classe" if atom.by_class else "medida" if atom.each else "episódio"
    if name.is_kind(ConceptKind.DRUG, ConceptKind.PROCEDURE) and not atom.by_class:
        return thing(atom.selector, many=many) + each
    return f"{noun}{'s' * many} de {thing(atom.selector)}{each}"


def _statement(ask: tree.Ask) -> str:
    text = ask.question.rstrip("? ")
    return text if text[1:2].isupper() else text[0].lower() + text[1:]


def _limit(atom: tree.Comparison, *, holds: bool, is_asked: bool) -> str:
    concept = atom.selector.name.concept
    unit = concept.scale.unit if concept and concept.scale and isinstance(atom, tree.Value) else ""
    is_shown = unit in (*DAYS_IN, "%")
    text = phrases.limit_text(atom.limit, holds=holds, is_asked=is_asked, unit=unit * is_shown)
    if isinstance(atom, tree.Count) and atom.over:
        return f"{text}, ao longo de {amount_text(*atom.over)}"
    return text


def _timed(atom: tree.Time, amount: str) -> str:
    if atom.clock is Clock.ONSET:
        return f"com início {'' if amount.startswith(('de ', 'até', 'fora')) else 'com '}{amount}"
    is_over = atom.clock is Clock.DURATION and atom.selector.tense is tree.Tense.EVER
    return f"{'por' if is_over else 'há'} {amount.removeprefix('de ')}"


def _compared(atom: tree.Comparison, part: Subrule) -> str:
    judgement = part.outcome.judgement
    assert judgement.found  # noqa: S101
    found = _measure(atom, judgement, judgement.found)
    if atom.limit.operator == tree.KNOWN:
        return found
    if isinstance(atom, tree.Value) and part.helps is UNKNOWN and is_bygone(judgement.facts[0]):
        return f"{found}; falta o valor atual"
    is_asked = part.helps is not TRUE
    if not is_asked and isinstance(atom, tree.Value):
        return f"{found}, {_side(atom, judgement.found, holds=part.wanted is TRUE)}"
    if not is_asked and isinstance(atom, tree.Count):
        return found
    limit = _limit(atom, holds=part.wanted is TRUE, is_asked=True)
    if not is_asked:
        return f"{found} (a nota pede {limit})"
    if isinstance(atom, tree.Count) and (not judgement.found.low or _are_too_few(atom, judgement)):
        return f"{found}; a nota pede {requirement(atom, part.wanted is TRUE)}"
    window = atom.selector.within if isinstance(atom, tree.Value) else None
    return f"{found}; a nota pede {limit}" + (f" {phrases.window(window)}" if window else "")


def _measure(atom: tree.Comparison, judgement: Judgement, found: Range) -> str:
    if isinstance(atom, tree.Count):
        return _count(atom, judgement, found)
    if isinstance(atom, tree.Time):
        return _time(atom, judgement.facts[0], found)
    return _value(atom, judgement, found)


def _side(atom: tree.Value, found: Range, *, holds: bool) -> str:
    """Where a value that passes stands: "acima de 35", or "igual a 35"."""
    limit = atom.limit
    if limit.operator in ("=", "from"):
        return _limit(atom, holds=holds, is_asked=False)
    if found.low > limit.number or found.high < limit.number:
        limit, holds = replace(limit, operator=">" if found.low > limit.number else "<"), True
    elif found.low == found.high:
        limit, holds = replace(limit, operator="="), True
    return _limit(replace(atom, limit=limit), holds=holds, is_asked=False)


def _value(atom: tree.Comparison, judgement: Judgement, found: Range) -> str:
    name, fact = atom.selector.name, judgement.facts[0]
    if name.id == AGE:
        return f"idade {fact_text(fact)}"
    own = fact.quantity.unit if fact.quantity else ""
    unit = atom.limit.unit or own * (own in (*DAYS_IN, "%", "cm", "mm"))
    called = label(name) if fact.concept is name.concept else fact.concept.name
    if name.is_kind(ConceptKind.DRUG):
        schedule = " sem posologia" if found.high == inf else "/dia"
        dose = amount_text(found.low, unit, 2)
        return f"{called} {dose}{schedule}{phrases.provenance(fact)}"
    text = f"{called} {phrases.range_text(found, unit)}{phrases.provenance(fact)}"
    others = [one for one in judgement.facts[1:] if one.concept is fact.concept]
    if judgement.value is UNKNOWN and others:
        return f"{text}, mas também {joined(_result(one) for one in others)}"
    return text


def _time(atom: tree.Time, fact: Fact, found: Range) -> str:
    name = fact.concept.name if atom.selector.name.concept is not fact.concept else None
    name = name or label(atom.selector.name)
    if fact.when and (vagueness(fact.when) or fact.when.at_age is not None):
        return f"{name} {fact.when.words}"
    if atom.clock is Clock.ONSET:
        return f"{name} desde os {phrases.range_text(found, atom.limit.unit, 0)}"
    link = "por" if atom.clock is Clock.DURATION and fact.status is not FactStatus.CURRENT else "há"
    return f"{name} {link} {phrases.period_text(found.low * DAYS_IN[atom.limit.unit])}"


def _count(atom: tree.Count, judgement: Judgement, found: Range) -> str:
    is_drug = atom.selector.name.is_kind(ConceptKind.DRUG)
    concept, told = atom.selector.name.concept, fact_text if is_drug else _result
    text = f"{found.low:g} {_counted(atom, many=found.low != 1)}"
    named = [one for one in judgement.counted if not is_drug or one.concept is not concept]
    text += bracketed(joined(filter(None, map(told, named))))
    taken = {*judgement.counted, *judgement.doubtful}
    others = [
        fact
        for fact in judgement.facts
        if fact not in taken and fact.concept.kind is not ConceptKind.QUALIFIER
    ]
    if judgement.value is UNKNOWN and judgement.doubtful:
        doubt = f"falta confirmar {joined(map(_dated, judgement.doubtful))}"
        if not found.low:
            return doubt + (" em dose plena" if atom.selector.at_full_dose else "")
        return f"{text}, e {doubt}"
    if _are_too_few(atom, judgement):
        text = f"apenas {joined(map(_dated, (*judgement.counted, *judgement.doubtful)))}"
    elif others and not found.low:
        return joined(map(_dated, others))
    return f"{text}, sem contar {joined(map(_dated, others))}" if others else text


def _are_too_few(atom: tree.Count, judgement: Judgement) -> bool:
    """Whatever their doses are. An unstated dose must not be told as a low one."""
    is_short = judgement.found is not None and judgement.found.high < atom.limit.range.low
    return is_short and bool(judgement.doubtful) and atom.selector.name.is_kind(ConceptKind.DRUG)


def _result(fact: Fact) -> str:
    """Its value and its date, where its name was already said."""
    return phrases.dated(amount_text(fact.quantity.value, "", 3) if fact.quantity else "", fact)


def _present(selector: Selector, facts: tuple[Fact, ...]) -> str:
    own = [fact for fact in facts if fact.is_a(selector.name.id)] or list(facts)
    if selector.pick is Pick.SUSPECTED and any(one.polarity is Polarity.AFFIRMED for one in own):
        selector = replace(selector, pick=Pick.AFFIRMED)
    if selector.pick is Pick.DENIED:
        return f"sem {thing(selector)}"
    # Of the words that may stand beside it, only those that do.
    near = tuple(
        tuple(name for name in group if any(fact.is_a(name.id) for fact in facts)) or group
        for group in selector.near
    )
    selector = replace(selector, near=near, not_near=())
    details = [
        fact_text(fact) if selector.at_full_dose and fact.quantity else fact.concept.name
        for fact in own
        if fact.concept is not selector.name.concept or (selector.at_full_dose and fact.quantity)
    ]
    dates = [phrases.when_text(fact.when) for fact in own if selector.within]
    inputs = [fact_text(one) for fact in own[:1] for one in fact.inputs]
    return described(selector) + bracketed(joined(filter(None, details + dates + inputs)))


def _absent(atom: tree.FactAtom, part: Subrule) -> str:
    selector, facts = atom.selector, part.outcome.judgement.facts
    concept = selector.name.concept
    if facts[0].polarity is Polarity.DENIED:
        is_own = facts[0].concept is concept
        return f"sem {described(selector)}" + ("" if is_own else bracketed(fact_text(facts[0])))
    said = joined(_dated(fact) if selector.within else fact_text(fact) for fact in facts)
    if part.wanted is FALSE:
        return f"sem {described(selector)} ({said})"
    return f"{said}; a nota pede {requirement(atom, holds=True)}"


def _dated(fact: Fact) -> str:
    return phrases.dated(fact_text(fact), fact)


def stale_warning(fact: Fact, selector: Selector) -> str:
    name = label(selector.name) if fact.concept is selector.name.concept else fact.concept.name
    found = phrases.capitalised(name) + bracketed(phrases.when_text(fact.when))
    if selector.within:
        return f"{found}: a nota pede resultado {phrases.window(selector.within)}."
    return f"{found}: resultado de mais de um ano."
