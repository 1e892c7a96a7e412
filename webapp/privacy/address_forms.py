"""How addresses are written in Brazil. Patterns match folded text."""

import re

from webapp.privacy.cues import NUMBER_SIGN, OWNER, UNIT

_STREET = r"rua|avenida|travessa|trav|alameda|rodovia|estrada|praca|viela|beco|servidao"
_AREA = (
    r"bairro|vila|jardim|jd|condominio|cond|residencial|loteamento|sitio|chacara|fazenda|povoado"
    r"|assentamento|acampamento|comunidade|aldeia|quilombo|gleba|nucleo rural|colonia agricola"
    r"|conjunto(?: habitacional| residencial)?|setor|distrito|edificio|ed|ramal|favela|ocupacao"
    r"|agrovila|travessao|vicinal|seringal"
)
# These are clinical words too: "bloqueio AV", "linha média", "via oral", "cansaço em ladeira".
_DOUBTFUL = r"av|r|tv|al|rod|estr|pca|largo|ladeira|linha|via|passagem|parque|morro|caminho"
# Brasília's codes. The unsure ones collide with "QRS 120", "QT 450" and "QSE 2".
_SURE_BLOCK = r"e?qn[a-z]|sq[ns]w?|sh[a-z]{1,3}|sm[a-z]{2}|cl[ns]w?|sc[lr]{1,2}[ns]|cn[b-r]|quadra"
_BLOCK = (
    r"sh[a-z]{1,3} (?:chacara|ch|trecho|conjunto|q[il])|q[a-z]{0,3}|ar|ae|eq|cs[a-z]|br|df|go|sp"
    rf"|incra|linha(?= \d{{1,4}},? km ?\d)|{_SURE_BLOCK}"
)
_CEP = r"\d{5}-\d{3}|\d\d\.\d{3}-\d{3}"
_ANY_CEP = r"\d\d\.?\d{3}[ -]?\d{3}\b"
_LABEL = rf"(?:endereco|end|ender|logradouro|residencia|domicilio)(?: {OWNER}| atual| residencial)?"
_LIVES = (
    r"(?:mora(?:ndo|dora?|va)?|resid(?:e|ente|indo)|domiciliad[oa]|vive|mudou(?:-se)?)"
    r"(?: e domiciliad[oa]| atualmente| agora| aqui| la)?"
    r"(?: (?:n[oa]s?|em|ao?|d[oae]|para a?)\b)?"
)
OPENING = re.compile(
    rf"(?<![\w/-])(?=[a-gijl-tv0-9])(?:(?P<label>{_LABEL}(?:\.? ?[:-]\s{{0,3}}| e ))"
    rf"|(?P<lives>{_LIVES} )"
    rf"|(?P<cep>cep[ .:]{{0,3}}(?={_ANY_CEP}))|(?:{_CEP})(?![\d-])"
    rf"|(?P<block>(?:{_BLOCK})(?: quadra| qd)?"
    rf"[ .-]{{0,2}}\d{{1,4}}(?:/\d{{1,3}})?[a-wyz]?\b(?! ?(?!km){UNIT})"
    r"|[1-9][01]\d (?:sul|norte)\b)"
    rf"|(?:(?P<street>{_STREET})|(?P<area>{_AREA})|(?P<doubtful>{_DOUBTFUL}))\b[.:]?)"
)
SURE_CODE = re.compile(rf"{_SURE_BLOCK}|\d")
CUE = re.compile(rf"\b(?:(?:e |que )?{_LIVES}|{_LABEL}(?: (?:n[oa]|em|e))?)[\s.:-]{{0,4}}\Z")
HEALTH_UNIT = re.compile(r"\b(?:ubsf?|usf|esf|psf|upa|caps|cs|posto|equipe)(?: d[oa])? \Z")
PREPOSITION = re.compile(r"\b(?:n[oa]|d[oa]|em) \Z")

_NUMBER = rf"(?:\d\.\d{{3}}|\d{{1,5}}(?:-?[b-gi-wyz]\b)?)(?![.,/x]?\d|-\d{{3}}|%| ?{UNIT})\b"
_VALUE = rf"(?:{_NUMBER}|\d{{1,4}}-?a\b|[a-z]\d{{0,2}}\b|[ivx]{{2,4}}\b)"
_UF = "ac|al|ap|am|ba|ce|df|es|go|ma|mt|ms|mg|pa|pb|pr|pe|pi|rj|rn|rs|ro|rr|sc|sp|se|to"
PART = re.compile(
    r"[\s,;./(-]{0,4}(?:n[oa] )?(?:"
    r"(?:casa|cs|c|lotes?|lt|l|conjunto|conj|cjt?o?|bloco|blc?|apartamento|apto?|ap|quadra|qda?|q"
    r"|chacara|ch|modulo|mod|torre|andar|sala|loja|kit|etapa|gleba|linha|rua|trecho|parcela"
    r"|incra|travessao|vicinal|nucleo|agrovila"
    rf"|area especial|ae|caixa postal|barraco|{NUMBER_SIGN})"
    rf"(?:[ .:]{{1,2}}|(?=\d))(?:{NUMBER_SIGN} ?)?{_VALUE}"
    rf"|n[º°] ?{_VALUE}|km ?\d{{1,4}}(?:[.,]\d{{1,3}})?|s/ ?n[º°o]?(?![a-z])|sn\b|sem numero"
    r"|(?:da )?(?:br|df|go)-\d{3}\b|pad[ /-]?df\b"
    r"|(?:casa d[oe]s? )?fundos|terreo|[pml] (?:norte|sul)\b"
    r"|\d{1,2}[º°oªa] (?:andar|etapa|secao)|zona rural|area rural"
    rf"|cep[ .:]{{0,3}}{_ANY_CEP}|(?:{_CEP})\b)"
)
PLOT = re.compile(r"conj|cj|casa|cs|lote|lt|bl|ap|km|trecho|rua|cep|chac|quadra|qd|parc|gleba")
HOUSE_NUMBER = re.compile(rf",? ?(?:- )?{_NUMBER}")
SURE_NUMBER = re.compile(rf",? (?:{NUMBER_SIGN} ?)?{_NUMBER}")
STATE = re.compile(rf"(?: ?[/-] ?|, | \(| )(?:{_UF})\b\)?(?! ?[:=]| ?\d| de )")
NEXT_AREA = re.compile(
    rf"[\s,/-]{{0,4}}(?:(?:n[oa]|d[oa]) )?(?:{_AREA}|{_STREET}|cidade|municipio)\b[.:]?"
)
NEXT_PLACE = re.compile(r" ?[,/-] ?(?:(?:em|n[oa]) )?| (?:em|n[oa]|d[eoa]) | \(| ")
# Whatever stands between an address and its postcode or state belongs to it.
BRIDGE = re.compile(
    rf"(?P<between>[a-z0-9ºª' ,-]{{1,70}}?)"
    rf"(?:\bcep[ .:]{{0,3}}{_ANY_CEP}|\b(?:{_CEP})\b| ?[/-] ?(?:{_UF})(?= ?(?:[,.;\n]|\Z)))"
)
WORD = re.compile(
    r" ?([a-z]+(?:['’-][a-z]+){0,3}|\d{1,4}[º°]?(?= de [a-z]))"
    r"(?:(?<=\b\w)\.|(?:(?<=\b\w\w)|(?<=\bdra)|(?<=\bcel)|(?<=\bprof)|(?<=\bpres))\.(?= ))?"
)
STREET_CODE = re.compile(
    rf" (?:[a-z]{{1,2}}[ -]?)?{_NUMBER}| \d{{1,2}}-?a\b| [b-df-np-z]\b"
    r"| [aeo](?=,? (?:n\W{1,2})?\d)"
)
BOUNDARY = re.compile(r" ?(?:[,.;:/()|\n-]|\Z)| (?:cep|tel|com|e|ha|em|n[oa])\b")
# Never part of a person's name, but common in a street's.
STREET_WORDS = re.compile(
    r"dra?|doutora?|professora?|dona|senhora?|cel|irma|homem|dois|tres|dez|janeiro|fevereiro"
    r"|abril|maio|agosto|setembro|outubro|novembro|dezembro|[b-df-np-z]|i[iv]i?"
)
