"""What a note says about itself: title, identification, specialty and scope."""

import re
from collections import Counter
from collections.abc import Sequence

from ingest.outline.blocks import Block, body_size
from ingest.outline.labels import DASH, LabelKind
from webapp.language.text import fold
from webapp.notes.structure import Section

_SPECIALTIES = {
    fold(name): name
    for name in (
        *("Alergologia", "Angiologia", "Cardiologia", "Cirurgia Bariátrica", "Cirurgia Geral"),
        *("Cirurgia de Cabeça e Pescoço", "Cirurgia Pediátrica", "Cirurgia Plástica"),
        *("Cirurgia Torácica", "Cirurgia Vascular", "Coloproctologia", "Dermatologia"),
        *("Endocrinologia", "Estomatologia", "Fisiatria", "Fisioterapia", "Fonoaudiologia"),
        *("Gastroenterologia", "Genética Médica", "Geriatria", "Ginecologia", "Hematologia"),
        *("Hepatologia", "Infectologia", "Mastologia", "Nefrologia", "Neurocirurgia", "Neurologia"),
        *("Neuropediatria", "Obstetrícia", "Odontologia", "Oftalmologia", "Oncologia", "Ortopedia"),
        *("Otorrinolaringologia", "Pneumologia", "Proctologia", "Psiquiatria", "Reumatologia"),
        "Urologia",
    )
}
_SPECIALTY = re.compile(rf"\b(?:{'|'.join(_SPECIALTIES)})\b")
_COVER_LINE = re.compile(
    rf"(?:especialidade |volume \w+\W+)?({_SPECIALTY.pattern})(?: adultos?| pediatrica| infantil)?"
)
_ADULTS = re.compile(r"\badult[oa]s?\b")
_CHILDREN = re.compile(r"\b(?:\w*pediatri\w+|criancas?|infantil|infancia)\b")
_TITLE = re.compile(
    r"protocolos? (?:clinico|de (?:regula|encaminha|acesso|atencao))|diretriz|linha de cuidado"
    r"|(?:criterios (?:de|para) )?encaminhamento (?:ambulatorial )?de "
    r"|nota tecnica (?:de|para|sobre) "
)
_IDENTIFICATION = re.compile(r"(?:nota (?:tecnica|informativa)|portaria|resolucao)\b.{0,30}?\d+")
_DATELINE = re.compile(r" [A-ZÀ-Ú][\w ]{2,25}[-/][A-Z]{2}, (?=\d)")
_EDITION = re.compile(
    rf"(?:[,:( ]|{DASH})+(?:(?:versão|edição|revisão)\b.{{0,25}}"
    rf"|\d+ª ed.{{0,20}}|(?:19|20)\d\d\)?)$",
    re.IGNORECASE,
)
_LETTERHEAD = re.compile(
    r"governo d|secretaria|ministerio|prefeitura|universidade|versao|nota tecnica (?:sei|n[.º°o ])"
)
_FRONT_BLOCKS = 300


def stated(blocks: list[Block], key: str) -> str | None:
    """The value of a line such as "Título: …", which may be on the next line."""
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        name, _, value = block.text.partition(":")
        if len(name) <= len(key) + 1 and fold(name).strip() == key:
            return value.strip() or (following.text if following else None)
    return None


def find_title(
    blocks: list[Block], front: list[Block], declared: str | None, running: list[Block]
) -> str | None:
    """Without its year or version, so that the next edition replaces this one."""
    titles = list(filter(_could_be_title, front[:_FRONT_BLOCKS]))
    cover = [b for b in titles if b.line.page == front[0].line.page and b.line.size]
    largest = max(cover, key=lambda block: block.line.size, default=None)
    titles += filter(_could_be_title, running)
    candidates = (
        stated(front, "titulo"),
        stated(blocks[:30], "assunto"),
        next((block.text for block in titles if block.line.level == 1), None),
        declared,
        next((_whole(block, front) for block in titles if _TITLE.match(fold(block.text))), None),
        largest.text
        if largest and largest.line.size > body_size([b.line for b in blocks])
        else None,
        next((block.text for block in titles if names_specialty(block.text)), None),
        titles[0].text if titles and titles[0] is blocks[0] else None,
    )
    title = next(filter(None, candidates), "").rstrip(". ")[:300]
    return _EDITION.sub("", title) or title or None


def _whole(title: Block, front: list[Block]) -> str:
    """A title in capitals goes on while the lines right under it are in capitals too."""
    text = title.text
    for block in front[front.index(title) + 1 :][:2] if title in front and text.isupper() else ():
        alike = (block.line.size, block.line.page) == (title.line.size, title.line.page)
        if block.line.spaced or block.label or not (alike and block.text.isupper()):
            break
        text += f" {block.text}" if _could_be_title(block) else ""
    return text


def _could_be_title(block: Block) -> bool:
    text = block.text
    if not 5 < len(text) < 200 or block.marker or block.kind is LabelKind.METADATA:
        return False
    return text[-1] not in ".;:" and not text[0].islower() and not _LETTERHEAD.match(fold(text))


def find_identification(front: list[Block]) -> str | None:
    lines = (block.text for block in front[:30] if len(block.text) < 200)
    found = next((text for text in lines if _IDENTIFICATION.match(fold(text))), None)
    return stated(front, "identificacao") or (found and _DATELINE.sub(", de ", found).rstrip("."))


def names_specialty(text: str) -> bool:
    return _SPECIALTY.search(fold(text)) is not None


def canonical_specialty(name: str) -> str:
    name = " ".join(name.split()).rstrip(".")
    return _SPECIALTIES.get(fold(name)) or (
        name.title() if name.isupper() or name.islower() else name
    )


def on_the_cover(front: list[Block]) -> str | None:
    """A series of volumes shares one title, and names the specialty on a line of its own."""
    lines = {block.text for block in front[:20] if not block.marker and len(block.text) < 60}
    named = [text for text in sorted(lines) if _COVER_LINE.fullmatch(fold(text))]
    return named[0] if len({tuple(_SPECIALTY.findall(fold(text))) for text in named}) == 1 else None


def find_specialty(consulted: str | None, title: str, sections: Sequence[Section]) -> str | None:
    """From the headings, else the title, else where nearly all conditions are referred."""
    for text in filter(None, (consulted, title)):
        named = set(_SPECIALTY.findall(fold(text)))
        if len(named) == 1:
            return _SPECIALTIES[named.pop()]
        if text is consulted:
            return canonical_specialty(text)
        if named:
            return None
    votes = Counter(
        name
        for section in sections
        for name in {
            name
            for criterion in section.criteria
            for name in _SPECIALTY.findall(fold(criterion.destination or ""))
        }
    )
    (leader, most), (_, second), *_ = [*votes.most_common(2), ("", 0), ("", 0)]
    return _SPECIALTIES[leader] if most > max(second, len(sections) * 0.6) else None


def find_scope(title: str) -> str | None:
    folded = fold(title)
    adults, children = _ADULTS.search(folded), _CHILDREN.search(folded)
    if bool(adults) == bool(children) or (adults and "adolescente" in folded):
        return None
    return "adultos" if adults else "crianças"
