"""Looks at the installation from outside, through Supabase's Data API, with each key."""

from collections.abc import Callable
from typing import Any

import httpx

from webapp.routing import NEEDS
from webapp.settings import Settings, SetupError
from webapp.web.access.supabase_auth import PUBLIC_KEY_NAMES, SECRET_KEY_NAMES, Project

PRIVATE_TABLES = ("usuarios", "casos", "mensagens", "encaminhamentos")
# No privilege; no such function; schema not exposed; no such table. Any other error proves nothing.
DENIALS = frozenset({"42501", "PGRST202", "PGRST106", "PGRST205", "42P01"})


def check_public_key(settings: Settings) -> str:
    with Project.configured(settings, PUBLIC_KEY_NAMES).client() as client:
        private = client.schema("encaminha")
        tables = {"documentos_rag": client.table("documentos_rag")}
        tables |= {f"encaminha.{name}": private.table(name) for name in PRIVATE_TABLES}
        # No row is fetched. Being let in at all means that a grant is back.
        requests: dict[str, Callable[[], Any]] = {
            name: table.select("*").limit(0).retry(False).execute for name, table in tables.items()
        }
        requests["match_documentos"] = client.rpc("match_documentos", _search()).execute
        exposed = [name for name, send in requests.items() if _allowed(send, PUBLIC_KEY_NAMES[0])]
    if exposed:
        raise SetupError(
            f"the public key reaches {', '.join(exposed)}: run `encaminha migrate`, which revokes "
            f"its grants, and check that {PUBLIC_KEY_NAMES[0]} does not hold the secret key"
        )
    return "the public key reads nothing and calls nothing"


def check_secret_key(settings: Settings) -> str:
    with Project.configured(settings, SECRET_KEY_NAMES).client() as client:
        if not _allowed(client.rpc("match_documentos", _search()).execute, SECRET_KEY_NAMES[0]):
            raise SetupError(
                "the secret key cannot call match_documentos: run `encaminha migrate`, and check "
                f"that {SECRET_KEY_NAMES[0]} is the secret key of DATABASE_URL's project"
            )
    return "the secret key can call match_documentos"


def _search() -> dict[str, Any]:
    vector = [1] * (NEEDS["embed.query"].dimensions or 0)
    return {"query_embedding": vector, "especialidade_filtro": None, "match_count": 1}


def _allowed(send: Callable[[], Any], key_name: str) -> bool:
    from supabase import PostgrestAPIError

    try:
        send()
    except PostgrestAPIError as error:
        if error.code in DENIALS:
            return False
        raise SetupError(
            f"the Data API gave no verdict (code {error.code or 'none'}): check {key_name} and "
            "SUPABASE_URL, and that the project's Data API is on"
        ) from None
    except httpx.HTTPError as error:
        raise SetupError(
            f"cannot reach SUPABASE_URL ({type(error).__name__}): check it and the network"
        ) from None
    return True
