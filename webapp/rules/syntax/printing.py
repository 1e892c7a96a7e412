"""A tree as text: for people, or with one spelling, for an atom's key."""

from dataclasses import replace
from hashlib import blake2b

from webapp.language.text import fold
from webapp.rules.syntax import tree
from webapp.rules.syntax.tree import Limit, Name, Node, Period, Pick, Selector, Tense
from webapp.rules.units import SINGULAR


def number_text(number: float, decimals: int = 6) -> str:
    return f"{round(number, decimals) + 0:f}".rstrip("0").rstrip(".").replace(".", ",")


def amount_text(number: float, unit: str, decimals: int = 6) -> str:
    written = number_text(number, decimals)
    unit = SINGULAR.get(unit, unit) if written == "1" else unit
    return f"{written}{'' if unit in ('', '%') else ' '}{unit}"


def rule_text(node: Node) -> str:
    match node:
        case tree.And(items) | tree.Or(items):
            return (" and " if isinstance(node, tree.And) else " or ").join(map(_operand, items))
        case tree.AtLeast(items, points, needed):
            listed = (
                rule_text(item) if worth == 1 else f"{_operand(item)} * {worth}"
                for item, worth in zip(items, points, strict=True)
            )
            return f"{needed} of ({', '.join(listed)})"
        case tree.Not(tree.Or(items)):
            return f"none of ({', '.join(map(rule_text, items))})"
        case tree.Not(inner):
            return f"not {_operand(inner)}"
        case tree.NothingSays(inner):
            return f"nothing says {_operand(inner)}"
        case tree.Sign(_, name):
            return name
        case tree.Ask():
            return _ask(node)
    return _atom(node)


def atom_key(atom: tree.Atom) -> str:
    if isinstance(atom, tree.FactAtom):
        text = _atom(replace(atom, selector=_in_one_spelling(atom.selector)))
        text += " (acute)" * atom.selector.is_acute
    else:
        assert isinstance(atom, tree.Ask)  # noqa: S101
        text = fold(atom.question)
    return blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


def _in_one_spelling(selector: Selector) -> Selector:
    def spelled(*names: Name) -> tuple[Name, ...]:
        return tuple(Name(one.concept, one.id) for one in sorted(names, key=lambda one: one.id))

    near = sorted((spelled(*group) for group in selector.near), key=_names)
    return replace(
        selector,
        name=spelled(selector.name)[0],
        pick=Pick.AFFIRMED if selector.pick is Pick.LISTED else selector.pick,  # The same question.
        near=tuple(near),
        about=selector.about and spelled(selector.about)[0],
        not_near=spelled(*selector.not_near),
        within=selector.within and Period(selector.within.days, "dias"),
    )


def _operand(node: Node) -> str:
    return f"({rule_text(node)})" if isinstance(node, tree.And | tree.Or) else rule_text(node)


def _ask(ask: tree.Ask) -> str:
    parts = [f'"{ask.question}"' + (f' as "{ask.label}"' if ask.label else "")]
    if ask.yes_if and ask.no_if == tree.Not(ask.yes_if):
        parts.append(rule_text(ask.yes_if))
    else:
        settling = (("yes", ask.yes_if), ("no", ask.no_if))
        parts += [f"{answer} if {rule_text(part)}" for answer, part in settling if part]
    return f"ask({', '.join(parts)})"


def _atom(atom: Node) -> str:
    assert isinstance(atom, tree.FactAtom)  # noqa: S101
    facts = _selector(atom.selector)
    match atom:
        case tree.Value(selector, limit, takes_any):
            which = "" if takes_any == selector.is_acute else "any " if takes_any else "latest "
            return f"{which}{facts} {_limit(limit)}"
        case tree.Count(_, limit, each, over, by_class):
            facts += f" {_limit(each)}" if each else ""
            text = f"{'classes' if by_class else 'count'}({facts}) {_limit(limit)}"
            return f"{text} over {amount_text(*over)}" if over else text
        case tree.Time(_, limit, clock):
            return f"{clock}({facts}) {_limit(limit)}"
    return facts


def _selector(selector: Selector) -> str:
    is_default = selector.tense is (Tense.RECENT if selector.is_acute else Tense.CURRENT)
    words = [
        selector.pick.value,
        _names((selector.name,)),
        f'worded "{selector.worded}"' if selector.worded else "",
        "" if is_default else selector.tense.value,
        "at full dose" * selector.at_full_dose,
        f"within {amount_text(*selector.within)}" if selector.within else "",
        *(f"with {_names(group)}" for group in selector.near),
        f"without {_names(selector.not_near)}" if selector.not_near else "",
        f"about {_names((selector.about,))}" if selector.about else "",
    ]
    return " ".join(filter(None, words))


def _names(names: tuple[Name, ...]) -> str:
    text = " or ".join(f'"{one.written}"' if one.is_quoted else one.written for one in names)
    return f"({text})" if len(names) > 1 else text


def _limit(limit: Limit) -> str:
    if limit.operator == tree.KNOWN:
        return tree.KNOWN
    if limit.upper is None:
        return f"{limit.operator} {amount_text(limit.number, limit.unit)}"
    return f"from {number_text(limit.number)} to {amount_text(limit.upper, limit.unit)}"
