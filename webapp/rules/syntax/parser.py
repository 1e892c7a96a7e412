"""Parses a rule. docs/rules.md gives the syntax."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from webapp.language.vocabulary import Vocabulary
from webapp.rules.syntax import tree
from webapp.rules.syntax.atoms import CONTINUATIONS, AtomParser
from webapp.rules.syntax.names import Names, name_key, names_of
from webapp.rules.syntax.printing import atom_key, rule_text
from webapp.rules.syntax.scanner import NUMBER, RuleError, Scanner
from webapp.rules.syntax.tree import Node

_DEEPEST = 30
_Item = TypeVar("_Item")
_Atom = TypeVar("_Atom", bound=tree.Atom)


@dataclass(frozen=True)
class Rule:
    root: Node
    open_if: Node | None = None
    """What makes it worth asking about while it is unknown. It never changes its value."""

    def __str__(self) -> str:
        return rule_text(self.root) + (
            f" open if {rule_text(self.open_if)}" if self.open_if else ""
        )

    @property
    def atoms(self) -> list[tree.Atom]:
        """In the order written, each once."""
        atoms = (node for node in self.root.walk() if isinstance(node, tree.Atom))
        return list({atom.key: atom for atom in atoms}.values())

    @property
    def concepts(self) -> list[str]:
        selectors = [atom.selector for atom in self.atoms if isinstance(atom, tree.FactAtom)]
        groups = (group for one in selectors for group in ((one.name,), *one.near, one.not_near))
        return list(dict.fromkeys(name.id for group in groups for name in group if name.concept))

    @property
    def numbers(self) -> list[float]:
        found = (number for node in self.root.walk() for number in _numbers(node))
        return list(dict.fromkeys(number for number in found if number is not None))


def _numbers(node: Node) -> Iterator[float | None]:
    if isinstance(node, tree.AtLeast):
        yield node.needed
    if isinstance(node, tree.Ask):
        yield from (abs(float(one.replace(",", "."))) for one in NUMBER.findall(node.question))
    if isinstance(node, tree.FactAtom) and node.selector.within:
        yield node.selector.within.number
    if isinstance(node, tree.Count) and node.each and node.each.operator != tree.KNOWN:
        yield from (node.each.number, node.each.upper)
    if isinstance(node, tree.Comparison) and node.limit.operator != tree.KNOWN:
        yield from (node.limit.number, node.limit.upper)
    if isinstance(node, tree.Count) and node.over:
        yield node.over.number


class Parser:
    def __init__(self, vocabulary: Vocabulary, *, acute: bool = False) -> None:
        """With `acute`, a fact must be happening now unless the rule says otherwise."""
        self._names, self._is_acute = names_of(vocabulary), acute
        self._signs: dict[str, tree.Sign] = {}

    def parse(self, text: str) -> Rule:
        words = Scanner(unicodedata.normalize("NFC", text))
        grammar = _Grammar(words, self._names, self._signs, self._is_acute)
        root, open_if = grammar.rule(), grammar.rule() if words.take("open if") else None
        if words.peek().text:
            unopened = words.peek().text == ")"
            raise words.error("this bracket closes none" if unopened else 'expected "and" or "or"')
        return Rule(root, open_if)

    def define(self, name: str, text: str) -> None:
        """Adds a sign: a rule that later ones can use by its name."""
        words = Scanner(name)
        while words.peek().is_plain:
            words.next()
        if words.peek().text or not name.strip():
            raise words.error("a sign's name must be plain words, and no keyword")
        if name_key(name) in self._signs:
            raise RuleError("a sign already has this name", name, 0)
        self._signs[name_key(name)] = tree.Sign(self.parse(text).root, name)


class _Grammar:
    def __init__(
        self, words: Scanner, names: Names, signs: Mapping[str, tree.Sign], is_acute: bool
    ) -> None:
        self._words, self._signs = words, signs
        self._atoms = AtomParser(words, names, is_acute)
        self._depth = 0

    def rule(self) -> Node:
        words, items = self._words, [self._operand()]
        joint = words.peek().text
        if joint not in ("and", "or"):
            return items[0]
        while words.take(joint):
            items.append(self._operand())
        if words.peek().text in ("and", "or"):
            raise words.error('"and" and "or" are mixed; add brackets, as in "a and (b or c)"')
        return tree.And(tuple(items)) if joint == "and" else tree.Or(tuple(items))

    def _operand(self) -> Node:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise self._words.error("this is nested too deeply")
        node = self._compound() or self._sign() or _keyed(self._atoms.atom())
        self._depth -= 1
        return node

    def _compound(self) -> Node | None:
        words = self._words
        match words.peek().text:
            case "not":
                words.next()
                return tree.Not(self._operand())
            case "nothing":
                words.expect("nothing says")
                return tree.NothingSays(self._operand())
            case "none":
                words.expect("none of")
                items = self._list(self.rule)
                return tree.Not(tree.Or(items) if len(items) > 1 else items[0])
            case "ask":
                return _keyed(self._ask())
            case "(":
                words.next()
                inner = self.rule()
                words.expect(")")
                return inner
        is_count = words.peek(1).text == "of" and NUMBER.fullmatch(words.peek().text)
        return self._at_least() if is_count else None

    def _list(self, item: Callable[[], _Item]) -> tuple[_Item, ...]:
        self._words.expect("(")
        items = [item()]
        while self._words.take(","):
            items.append(item())
        self._words.expect(")")
        return tuple(items)

    def _at_least(self) -> tree.AtLeast:
        first, needed = self._words.peek(), self._whole_number()
        self._words.expect("of")
        items, points = zip(*self._list(self._scored), strict=True)
        most = sum(worth for worth in points if worth > 0)
        if not 0 < needed <= most:
            raise self._words.error(f"this list can give from 1 to {most}, not {needed}", first)
        return tree.AtLeast(items, points, needed)

    def _scored(self) -> tuple[Node, int]:
        return self.rule(), self._whole_number() if self._words.take("*") else 1

    def _whole_number(self) -> int:
        place, number = self._words.peek(), self._atoms.number()
        if not number.is_integer():
            raise self._words.error("expected a whole number", place)
        return int(number)

    def _ask(self) -> tree.Ask:
        words = self._words
        words.expect("ask (")
        question = " ".join(words.peek().text[1:-1].split())
        if not (words.peek().is_quoted and question[1:].endswith("?")):
            raise words.error('expected a question in double quotes, ending in "?"')
        words.next()
        label = self._label() if words.take("as") else ""
        yes_if = self.rule() if words.take(", yes if") else None
        no_if = self.rule() if words.take(", no if") else None
        if not (yes_if or no_if) and words.take(","):
            yes_if = self.rule()
            no_if = tree.Not(yes_if)
        words.expect(")")
        return tree.Ask(question, yes_if, no_if, label)

    def _label(self) -> str:
        if not self._words.peek().is_quoted:
            raise self._words.error('expected a few words in double quotes after "as"')
        return " ".join(self._words.next().text[1:-1].split())

    def _sign(self) -> tree.Sign | None:
        words, length = self._words, 0
        while words.peek(length).is_plain:
            length += 1
        written = " ".join(words.peek(ahead).text for ahead in range(length))
        if (sign := self._signs.get(name_key(written))) is None:
            return None
        if words.peek(length).text in CONTINUATIONS:
            raise words.error(
                f'"{written}" is a sign, and cannot be narrowed or compared; '
                "for a concept of that name, put it in double quotes"
            )
        words.expect(written)
        return sign


def _keyed(atom: _Atom) -> _Atom:
    return replace(atom, key=atom_key(atom))
