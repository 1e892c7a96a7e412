"""From a criterion to its rule."""

from webapp.language.reader import Reader
from webapp.notes.structure import Item
from webapp.rules.syntax.parser import Parser, Rule


def draft(item: Item, condition: str, reader: Reader) -> Rule:
    """`condition` is the section's title. The rule is true of a patient whom the item describes."""
    words = " ".join((item.text, "; ".join(item.subitems))).strip(" .;:?") or condition
    question = words.translate(str.maketrans('"“”', "'''")) or "O critério se aplica"
    return Parser(reader.vocabulary).parse(f'ask("{question}?")')
