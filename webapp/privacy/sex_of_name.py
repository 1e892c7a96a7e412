"""The sex that a first name suggests. It tells two patients apart, and is never recorded."""

import re

from webapp.language.text import fold
from webapp.privacy.lexicon import Role, role_of

_GENDERED = re.compile(
    r"(?P<Feminino>(?!(?:luca|juca|zeca|nicola)$)\w+(?:a|[aei]ne|ice|[ei]ide|ilde|[ln]ete|ll?y"
    r"|elle|ele)|conceicao|socorro|rosario|consuelo|carm[eo]\w?|isabel|raquel|beatriz|ines|lo?urdes"
    r"|ruth?e?|ester|nair|sueli|marli|roseli|simone|ivone|ivete|elizabete?h?)"
    r"|(?P<Masculino>\w+(?:o|os|[st]on|mar|[aiou]el|que|ipe|dre|ente)|jose|ze|jorge|lui[sz]"
    r"|lucas|math?eus|davi|vic?tor|art?hur|cesar|jair|valdir|ademir|elias)"
)


def sex_of_name(name: str) -> str | None:
    found = role_of(fold(name)) is not Role.SURNAME and _GENDERED.fullmatch(fold(name))
    return found.lastgroup if found else None
