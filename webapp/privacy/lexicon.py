"""What a word can be, from the lists in data/ and from its ending."""

import re
from enum import Enum, auto
from functools import cache
from pathlib import Path

from webapp.language.lexicon.words import ordinary_words


class Role(Enum):
    GIVEN = auto()
    SURNAME = auto()
    GIVEN_OR_WORD = auto()
    SURNAME_OR_WORD = auto()
    GIVEN_OR_BRAND = auto()
    NAME_OR_TERM = auto()
    NAME_LIKE = auto()
    UNKNOWN = auto()
    ORDINARY = auto()
    CLINICAL = auto()
    VERB = auto()
    GRAMMAR = auto()

    # Enum's own hash is Python code, and a role is looked up in a set for every word.
    __hash__ = object.__hash__


SURE = frozenset({Role.GIVEN, Role.SURNAME})
AMBIGUOUS = frozenset({Role.GIVEN_OR_WORD, Role.SURNAME_OR_WORD, Role.GIVEN_OR_BRAND})
LISTED = SURE | AMBIGUOUS | {Role.NAME_OR_TERM}
UNLISTED = frozenset({Role.NAME_LIKE, Role.UNKNOWN})
NEVER = frozenset({Role.CLINICAL, Role.VERB, Role.GRAMMAR})
PARTICLES = frozenset({"de", "da", "do", "das", "dos", "di", "del", "van", "von"})

_TECHNICAL_ENDINGS = tuple(
    """
    ite ites ose oses oma omas emia uria algia patia pata plegia paresia penia plasia trofia
    ectomia tomia stomia scopia grafia grama metria terapia logia logo loga cardia pneia rreia
    fagia megalia ismo ista ico ica icos icas oide oides cao coes sao soes mente ncia dade
    ado ada ados adas ido ida idos idas oso osa osos osas ivo iva ivos ivas ando endo indo ente
    entes ante antes avel ivel ular ulares ario aria orio oria ento entos agem ou
    forme tenso tensa ilineo ilinea genero oideo oidea
    eiro eira eiros eiras dor dora ense ento enta inho inha ural onal ial aram avam
    pril olol sartana sartan statina dipino dipina azol micina cilina ciclina oxacino tidina
    gliptina glifozina glutida azida semida azepam azolam oxetina triptilina apina sona olona
    terona terol mabe nibe vir xabana parina tropina ato eno
    """.split()  # noqa: SIM905
)
_NAME_ENDINGS = tuple(
    """
    ilson elson erson irson ison yson sson ilton elton erton ington nton valdo naldo ildo ilda
    ilde ildes eide leide neide leia neia cleia inei iney nei ney ivan ivania ivane ilene elene
    irene lene iane yane iany anny anne elly ely elle elli lly lyn llen ilma elma ineia inete
    inalva alva imar emar omar nice enir anir mir nir cir dete zete nete lete nilza ilza ielson
    iele ieli isleine laine leine berto valda ndro
    """.split()  # noqa: SIM905
)
_VOWEL = re.compile("[aeiouy]")
_COMMENT = re.compile("#.*")


def _sections(pattern: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    for path in sorted((Path(__file__).parent / "data").glob(pattern)):
        for part in _COMMENT.sub("", path.read_text(encoding="utf-8")).split("[")[1:]:
            title, _, body = part.partition("]")
            sections.setdefault(title, []).extend(body.split())
    return sections


@cache
def roles() -> dict[str, Role]:
    """Every listed word. A later file or section overrides an earlier one."""
    listed = dict.fromkeys(ordinary_words(), Role.ORDINARY)
    for files in ("census/*.txt", "places.txt", "clinical.txt", "names.txt"):
        for title, words in _sections(files).items():
            role = Role.ORDINARY if title == "place" else Role[title.upper()]
            listed.update(dict.fromkeys(words, role))
    return listed


@cache
def place_words() -> frozenset[str]:
    return frozenset(_sections("places.txt")["place"])


def _shortened(word: str) -> list[str]:
    return [word, *(word[:cut] + word[cut + 1 :] for cut in range(1, len(word)))]


@cache
def _slips() -> frozenset[str]:
    """Two words one slip apart are equal once each has lost a letter at most."""
    long_words = (word for word in _sections("clinical.txt")["clinical"] if len(word) > 7)
    return frozenset(short for word in long_words for short in _shortened(word))


def _guess_role(word: str) -> Role:
    """The role of a folded word that no list has."""
    if not 2 < len(word) < 25 or not _VOWEL.search(word):
        return Role.CLINICAL
    if len(word) > 6 and word.endswith(_TECHNICAL_ENDINGS):
        return Role.ORDINARY
    if len(word) > 6 and not _slips().isdisjoint(_shortened(word)):
        return Role.CLINICAL
    if len(word) > 5 and word.endswith(_NAME_ENDINGS):
        return Role.NAME_LIKE
    return Role.UNKNOWN


def role_of(word: str) -> Role:
    return roles().get(word) or _guess_role(word)
