"""From a criterion to its rule."""

from collections.abc import Iterator

from webapp.language.reader import Reader
from webapp.notes.structure import Item
from webapp.rules.drafter.claims import Claim, bounds, each_asked
from webapp.rules.drafter.context import Context, name_of
from webapp.rules.drafter.grammar.clauses import draft_clause
from webapp.rules.drafter.grammar.lists import draft_list
from webapp.rules.drafter.inferences import with_inferences
from webapp.rules.drafter.reading.pieces import Piece, Pieces, content, has_role, words_of
from webapp.rules.drafter.reading.sentences import Statement, read_statement
from webapp.rules.drafter.titles import opener, title_concept, with_title
from webapp.rules.syntax import tree
from webapp.rules.syntax.parser import Parser, Rule
from webapp.rules.syntax.printing import rule_text
from webapp.rules.syntax.scanner import RuleError

_MOST_PIECES, _MOST_NESTING = 250, 6
"""Beyond these it is a passage and not a criterion, and it is asked whole."""


def draft(item: Item, condition: str, reader: Reader) -> Rule:
    """`condition` is the section's title. The rule is true of a patient whom the item describes."""
    statement = read_statement(item.text, reader)
    subitems = [_as_one(read_statement(text, reader, is_subitem=True)) for text in item.subitems]
    pieces = [one for each in (statement.main, *subitems) for one in _flat(each)]
    named = frozenset(piece.concept for piece in pieces if piece.concept)
    title = title_concept(condition, reader)
    context = Context(reader.vocabulary, draft_clause, title, title, named)
    whole = Claim("; ".join((item.text, *item.subitems)))
    is_plain = all(map(_is_plain, (statement.main, *subitems, *statement.barred)))
    claims = _claims(statement, subitems, context) if is_plain else []
    node = with_title(each_asked(claims, "").node, context) if claims else whole.node
    rule = Rule(with_inferences(node, context), opener(node, context))
    parser = Parser(reader.vocabulary)
    try:
        return parser.parse(str(rule))
    except RuleError:  # It is nested more deeply than the language allows.
        return parser.parse(rule_text(whole.node))


def _claims(statement: Statement, subitems: list[list[Piece]], context: Context) -> list[Claim]:
    pieces = statement.main
    main = draft_list(pieces, subitems, context) if subitems else context.clause(pieces)
    if main is None and context.title and has_role(pieces, "person", "filler"):
        main = context.exactly("", name_of(context.title))  # "Todos os casos"
    if main is None:
        return []
    provisos = [_proviso(one, context) for one in statement.provisos]
    return [main, *provisos, *(_barred(one, context) for one in statement.barred)]


def _proviso(pieces: Pieces, context: Context) -> Claim:
    """A later sentence may add a reason as well as a condition, so it can only say yes."""
    words = f".{words_of(pieces)}"
    is_condition = content(pieces)[0].role == "provided" and _is_plain(pieces)
    claim = context.about(None).clause(pieces) if is_condition else None
    return Claim(words, bounds(claim).sure if claim else None)


def _barred(pieces: Pieces, context: Context) -> Claim:
    claim = context.about(None).clause(pieces) or Claim(words_of(pieces))
    return Claim.exactly("", tree.Not(claim.node))


def _as_one(statement: Statement) -> list[Piece]:
    """A subitem's later sentences go into a question."""
    pieces = list(statement.main)
    for lead, sentences in ((".", statement.provisos), (", exceto", statement.barred)):
        for sentence in sentences:
            pieces += [Piece("comma", ""), Piece("judged", lead), Piece("word", words_of(sentence))]
    return pieces


def _flat(pieces: Pieces) -> Iterator[Piece]:
    for piece in pieces:
        yield piece
        yield from _flat(piece.inner)


def _is_plain(pieces: Pieces) -> bool:
    roles = [piece.role for piece in _flat(pieces)]
    return (
        len(roles) <= _MOST_PIECES and roles.count("colon") + roles.count("dash") <= _MOST_NESTING
    )
