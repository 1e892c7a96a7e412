"""What a question wants: which list of a note, about what, and what an answer must hold."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from webapp.language.text import fold
from webapp.search.entries import Concept, Kind
from webapp.search.terms import is_word, pairs
from webapp.search.vocabulary import Vocabulary

RELATED = 0.6
"""What a passage is worth when it has only a concept that is close to the question's."""
_CLOSE = 0.5
_SHORTEST_WORD = 3
_LONGEST_CUE = 7


class Wants(Enum):
    CRITERIA = auto()
    FIELDS = auto()
    ANYTHING = auto()


@dataclass(frozen=True)
class Aspect:
    """A word or a term of the question. A passage has it if it has the keys, or a concept."""

    keys: frozenset[str]
    concepts: frozenset[Concept] = frozenset()
    related: frozenset[Concept] = frozenset()
    """What its concepts strongly suggest."""
    kinds_of: frozenset[Concept] = frozenset()
    is_noun: bool = False
    """A noun is what is asked about, while a passage may well use another verb or adjective."""

    @property
    def is_number(self) -> bool:
        """Or a unit: most often the patient's own value, which no passage has."""
        short = all(key[0].isdigit() or len(key) < _SHORTEST_WORD for key in self.keys)
        return short and not self.concepts

    def is_a(self, kind: Kind) -> bool:
        return any(concept.kind is kind for concept in self.concepts)


@dataclass(frozen=True)
class Question:
    wants: Wants
    aspects: tuple[Aspect, ...]
    wording: tuple[Aspect, ...]
    """What only helps to find a sentence in a guideline: "encaminhar", a pair of words in a row."""
    subject: str
    """The question without the words that any question has."""
    focus: Aspect | None
    """The thing asked for by name: "margem" in "qual a margem?"."""
    needs: tuple[re.Pattern[str], ...]
    """What the folded text of an answer must match: a dose for "qual a dose?"."""
    hints: tuple[re.Pattern[str], ...]
    """What it probably matches: a length of time for "por quanto tempo?"."""
    referring: bool
    """It is about referring someone."""
    about_care: bool
    """It asks how to treat, which a referral note mentions but does not teach."""


_FIELDS = re.compile(
    r"\b(?:(?:quais|que|qual|quantas|quantos) (?:sao )?(?:[oa]s? )?(?:exames?|dados|informac\w+"
    r"|documentos?|itens|campos|resultados?|laudos?)|const(?:ar|e|em)|anex\w+|coloc\w+|descr\w+"
    r"|escrev\w+|inform(?:ar|o|e)|preench\w+|detalh\w+|relat(?:ar|o)|cit(?:ar|o)|mencion\w+"
    r"|conteudo|conter|obrigatori\w+|exig\w+|ped(?:e|em|ir|idos?)|peco|junto|levar|inclu(?:ir|o)"
    r"|envi(?:ar|o)|por no|faltar?|guia|dizer|no encaminhamento|na solicitacao)\b"
)
# "Precisa ter eco?" asks for a field, but "quantas crises precisa ter?" for a criterion.
_REQUIRES = re.compile(r"\b(?:(?:deve|precisa|tem que) (?:ter|ir|vir)|precis[ao] d[eoa])\b")
_HOW_MUCH = re.compile(r"\b(?:quant[oa]s?|qto|tamanho|idade)\b")
_CRITERIA = re.compile(
    r"\b(?:quando|criterios?|indicac\w+|encaminh\w+|mand[aoe]r?|referenci\w+|cor|cores|classific\w+"
    r"|prioridade|qual (?:e )?o risco|a partir|entra|aceit\w+|vai (?:para|pr[ao])|justific\w+|cid"
    r"|emergencia|urgencia|ambulatorio)\b"
)
_FILLER = re.compile(
    r"\b(?:encaminh\w+|criterios?|indic\w+|notas?(?: tecnicas?)?|nt|protocolos?|diretriz|pcdt"
    r"|ses|df|mand[aoe]r?|referenci\w+|cor|cores|classific\w+(?: de risco)?|prioridade|partir"
    r"|entra\w*|aceit\w+|justific\w+|cid|exames?|dados|informac\w+|documentos?|itens|campos"
    r"|resultados?|const(?:a|ar|e|em)|anex\w+|coloc\w+|descrev\w+|escrev\w+|inform(?:ar|o|e)"
    r"|preench\w+|conteudo|descritivo|minim[oa]s?|conter|obrigatori\w+|exig\w+"
    r"|ped(?:e|em|ir|idos?)|peco|junto|levar"
    r"|inclu(?:ir|o|i)|dev[eo]m?|precis\w+|necessari\w+|pod[e]m?|posso|quant[oa]s?|quem|tod[oa]s?"
    r"|diz|fala|consider\w+|segundo|conforme|casos?|situac\w+|vai|vao|ir|tenho|faz|fazer|faco|fica"
    r"|serve|vale|conta|existe|algum\w*|saber|gostaria|queria|duvida|favor|bom dia|boa (?:tarde"
    r"|noite)|ola|oi|obrigad[oa]|especialista|ambulatori\w+|consulta|antes|mesmo|apenas|sempre|nao"
    r"|sim|q|p|vc|voce|pessoas?|alguem|tipo(?! ?[12i])|valor(?:es)?|recebe|direto|coisa|solicit\w+"
    r"|recomend\w+|significa|quer dizer|defin\w+|seria|sera|la|aqui|ai|entao|assim"
    r"|guia|sisreg|detalh\w+|pedido|regulac\w+|regulador|tempo|tamanho|limite|corte|numero|nivel"
    r"|regras?|requisitos?|condic(?:ao|oes)|diferenca|usando|estar|centimetros|milimetros|ps|upa"
    r"|pronto|socorro|qt[oa]s?|qnd|qdo|pq|cert[oa]|corret[oa]|ideal|melhor|direito|basta|motivo"
    r"|cit(?:ar|o)|mencion\w+|envi(?:ar|o)|ubs|posto|acima|abaixo|cima|chama|caracteriz\w+"
    r"|reconhe[cç]\w+|identific(?:ar|o)|sei|depois|apos|falta\w*|vaga|vira|dizer|cabe|tb|tambem"
    r"|faixa|chance|duracao)\b"
)
_WORDING = re.compile(
    r"\b(?:encaminh\w+|criterios?|indic\w+|classific\w+|exames?|consulta|solicit\w+|defin\w+"
    r"|especialista|tamanho|valor(?:es)?|antes|depois|apos|acima|abaixo|partir|necessari\w+)\b"
)
_AMOUNT = r"\d ?(?:mg|mcg|µg|g|ui|ml|gotas|comprimidos?)\b(?! ?/ ?[dm]?l\b)|\(mg|\bmg/dia"
_TIME = (
    r"(?:\d|\)|\b(?:uma?|dois|duas|tres|quatro|seis|doze|dezoito|ultimo|primeiro|mesmo)) ?"
    r"(?:dia|semana|mes|ano(?!s de idade))|\b(?:anua|semestra|trimestra|mensa|semana)[li]|imediat"
)
_COLOUR = r"classificacao de risco|\b(?:vermelh[oa]|amarel[oa]|verde|azul)\b|prioridade|preferencia"


def _patterns(*pairs: tuple[str, str]) -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    """Each is what a question asks for, and what an answer to that looks like."""
    return [(re.compile(rf"\b(?:{asked})"), re.compile(answer)) for asked, answer in pairs]


_NEEDS = _patterns(
    (r"(?:qual|que|quais)(?: \w+){0,2} (?:dose|dosagem|posologia)|quant[oa]s (?:mg|mcg)", _AMOUNT),
    (r"^\W*(?:e )?(?:qual|que)(?: \w+){0,2} (?:cor|classificacao de risco)\b", _COLOUR),
    (
        r"(?<!frente na )(?<!prioridade na )(?<!preferencia na )fila\b|demora|espera\b"
        r"|esperar? (?:pel|n)a |quantas vagas"
        r"|prazo (?:\w+ ){0,3}(?:atend|consult|agend)"
        r"|(?:atendid|agendad|chamad|marcad)[oa]s? (?:em|dentro)"
        r"|quant\w+ \w+ (?:\w+ ){0,4}(?:atendid|agendad)",
        r"\bfila\b|\bespera\b|\bvagas\b|\bprazo\b|(?:atendid|agendad|atendiment)\w+ em\b",
    ),
    (r"telefone|whatsapp|ramal\b|e-?mail", r"\d{4}[- ]\d{4}|0800|\w@\w"),
    (r"endereco|onde fica|(?:qual|que|quais) hospita", r"endereco|\b(?:rua|avenida|hospital d)"),
    (r"horario|que horas|que dias? ", r"horario|-feira"),
    (r"quantas horas", r"\d ?h(?:oras?)?\b|\w horas"),
    (r"preco\b|custa\b|custo\b", r"r\$|\bcusto|gratuit"),
    (r"validade|valido por|vale por", r"validade|valid[oa]s? por|ultimos \d"),
    (r"quantas sessoes", r"sess(?:ao|oes)"),
    (r"atestado|afastamento|aposentad|inss\b|pericia", r"atestado|afastamento|aposentad|inss\b"),
    (r"(?:tempo|dias|semanas) de (?:repouso|recuperacao)", r"(?:repouso|recuperacao) (?:de|por) "),
    (r"como (?:\w+ )?calcul", r"calcul(?:ad|ar|e\b|o d)|formula\b|equacao"),
)
_HINTS = _patterns(
    (
        r"(?:quanto|qto|qnto) tempo|duracao|quant[oa]s (?:dias|semanas|meses)|periodicidade"
        r"|intervalo",
        _TIME,
    ),
    (r"(?:que|qual a) frequencia|quando (?!\w* ?(?:encaminh|mand|suspeit|indic))", _TIME),
    (r"quant[oa] de|quantos gramas", _AMOUNT),
    (r"o que (?:e|sao|significa)|defin|conceito", r"defini|caracteriza|consiste|entende-se"),
    (r"quantas vezes", r"vezes"),
    (r"quantos minutos", r"\d ?min"),
    (r"idade|quantos anos|idos[oa]", r"\d ?anos"),
    (r"tamanho|diametro|quantos (?:cm|mm|centimetros)", r"\d ?[cm]m\b"),
    (r"valor|meta\b|alvo\b|corte\b|limite|a partir de", r"[<>≥≤] ?=? ?\d|(?:que|de|a) \d"),
    (r"ambulatori|emergencia|urgen[ct]|upa\b|pronto[- ]socorro|ps\b", r"emergencia|urgencia"),
    *((colour, rf"risco: {colour}") for colour in ("vermelh", "amarel", "verde", "azul")),
)
_BEFORE_A_NOUN = re.compile(r"\b(?:[dn]?[oa]s?|de|em|com|por|pel[oa]|uma?|que|qual|fazer|ter) $")
_APPENDIX = re.compile(r"\b(?:quadro|tabela|figura|anexo) \d+\b")
_FOCUS = re.compile(r"\b(?:qual|quais)(?: (?:e|sao|seria))? [oa]s? ")
_CARE = re.compile(
    r"\b(?:como (?:\w+ ){0,2}?(?:fa[zc]|trat|manej|conduz|prescrev|ajust|titul|desmam|inici"
    r"|aplic|preven)"
    r"|(?:qual|que|quais)(?: \w+){0,2} (?:tratamento|remedio|medicament|medicac|antibiotico|pomada"
    r"|creme|colirio|droga|esquema|conduta|dieta)|primeira (?:linha|escolha)|prescrev"
    r"|qual (?:e )?a (?:dose|posologia)"
    r"|efeitos? (?:colatera|advers)|interac|contraindic|prognostico|tem cura|fisiopatolog"
    r"|(?:posso|pode) (?:usar|dar|tomar|associar|suspender|trocar))"
)
_REFERRING = re.compile(
    r"\b(?:encaminh|criterio|otimizad|nota\b|mand[aoe]|regulac|regulador|guia\b|sisreg|pedido\b"
    r"|referenci[ao]r?\b|(?:fica|e|como|entra) (?:vermelh[oa]|amarel[oa]|verde|azul)\b|cor\b"
    r"|classificacao de risco|prioridade|ambulatorio|especialista|(?:quais|que) (?:os )?exames"
    r"|anex[ao]r?\b|aceit[ao]|(?:direito|vaga|indicacao) (?:a|de|para|pra) consulta|de corte\b"
    r"|vaga\b|na solicitacao|(?:pra|para) regular|vira (?:vermelh|amarel|verde|azul)"
    r"|(?:trat|tent|esper)\w+ [^.?]{0,40}\bantes\b)"
)


def read_question(vocabulary: Vocabulary, text: str) -> Question:
    folded = fold(text)
    subject = list(text)
    for filler in _FILLER.finditer(folded):
        subject[filler.start() : filler.end()] = " " * len(filler[0])
    aspects, specialties = _aspects(vocabulary, text, subject)
    needs = [answer for asked, answer in _NEEDS if asked.search(folded)]
    if appendix := _APPENDIX.search(folded):
        needs.append(re.compile(rf"^\W*{appendix[0]}\b"))
    lead = _FOCUS.search(folded)
    focus = aspects.get(lead.end()) if lead else None
    referring = bool(specialties or _REFERRING.search(folded))
    return Question(
        wants=_wants(folded),
        aspects=tuple(dict.fromkeys(aspects.values())),
        wording=(*specialties, *_wording(vocabulary, text)),
        subject="".join(subject),
        focus=None if needs or referring else focus,
        needs=tuple(needs),
        hints=tuple(answer for asked, answer in _HINTS if asked.search(folded)),
        referring=referring,
        about_care=bool(_CARE.search(folded)) and not referring,
    )


def _wants(folded: str) -> Wants:
    if _FIELDS.search(folded) or (_REQUIRES.search(folded) and not _HOW_MUCH.search(folded)):
        return Wants.FIELDS
    return Wants.CRITERIA if _CRITERIA.search(folded) else Wants.ANYTHING


def _aspects(
    vocabulary: Vocabulary, text: str, subject: list[str]
) -> tuple[dict[int, Aspect], list[Aspect]]:
    """The aspects by their offset, and apart from them the specialties that are named."""
    tokens = vocabulary.keys.tokens(text)
    terms: dict[range, set[Concept]] = {}
    for concept, first, last in vocabulary.matches(tokens.keys):
        terms.setdefault(range(first, last + 1), set()).add(concept)
    aspects, specialties = {}, []
    for places, concepts in terms.items():
        term = _term(vocabulary, [tokens.keys[at] for at in places], concepts)
        if term.is_a(Kind.SPECIALTY):
            specialties.append(term)
        else:
            aspects[tokens.spans[places[0]][0]] = term
    folded = fold(text)
    named = {at for places in terms for at in places}
    for at, (key, (start, _)) in enumerate(zip(tokens.keys, tokens.spans, strict=True)):
        if at not in named and is_word(key) and subject[start] != " ":
            is_noun = bool(_BEFORE_A_NOUN.search(folded, max(0, start - _LONGEST_CUE), start))
            aspects[start] = Aspect(frozenset({key}), is_noun=is_noun)
    return aspects, specialties


def _wording(vocabulary: Vocabulary, text: str) -> list[Aspect]:
    keys = vocabulary.keys.of(" ".join(_WORDING.findall(fold(text))))
    keys += pairs(vocabulary.keys.of(text))
    return [Aspect(frozenset({key})) for key in dict.fromkeys(keys)]


def _term(vocabulary: Vocabulary, keys: list[str], concepts: set[Concept]) -> Aspect:
    related = (
        other
        for concept in concepts
        if concept.kind in (Kind.CONDITION, Kind.FINDING)
        for other, share in vocabulary.suggested(concept).items()
        if share > _CLOSE
    )
    kinds_of = (other for concept in concepts for other in vocabulary.kinds_of(concept))
    return Aspect(frozenset(keys), frozenset(concepts), frozenset(related), frozenset(kinds_of))
