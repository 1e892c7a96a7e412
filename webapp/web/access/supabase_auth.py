"""Supabase's part in signing in. It says who someone is; our own table says what they may do."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import httpx

from webapp.settings import Settings, SetupError
from webapp.web.errors import Problem

if TYPE_CHECKING:
    from supabase import Client

PUBLIC_KEY_NAMES = ("SUPABASE_PUBLISHABLE_KEY", "SUPABASE_ANON_KEY")
SECRET_KEY_NAMES = ("SUPABASE_SECRET_KEY", "SUPABASE_SERVICE_ROLE_KEY")
TIMEOUT_SECONDS = 10

# Refusals that say nothing against the password: Supabase's code, the message that servers older
# than the codes send, and what the person is told.
_REFUSALS = [
    (
        ("email_not_confirmed", "email not confirmed"),
        403,
        "Seu e-mail ainda não foi confirmado no login institucional. Use o link de confirmação "
        "que você recebeu, ou peça ajuda a quem administra o Encaminha.",
    ),
    (
        ("user_banned", "user is banned"),
        403,
        "Seu login institucional está suspenso. Fale com quem administra o Encaminha.",
    ),
    (
        ("captcha_failed", "captcha"),
        503,
        "O login institucional está exigindo um CAPTCHA, que o Encaminha não usa. Sua senha não "
        "foi conferida. Peça a quem administra o Encaminha que desative o CAPTCHA no Supabase.",
    ),
    (
        ("email_provider_disabled", "email logins are disabled"),
        503,
        "A entrada por e-mail e senha está desativada no login institucional. Peça a quem "
        "administra o Encaminha que a ative no Supabase.",
    ),
]
_WRONG_PASSWORD = ("invalid_credentials", "invalid login credentials")
_NO_VERDICT = "O serviço que confere as senhas não respondeu. Tente de novo em instantes."

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Project:
    url: str
    key: str = field(repr=False)

    @classmethod
    def configured(cls, settings: Settings, key_names: tuple[str, str]) -> "Project":
        url = settings.env.get("SUPABASE_URL", "")
        if not url.startswith(("https://", "http://")):
            raise SetupError("set SUPABASE_URL to the project's address, https://REF.supabase.co")
        current, legacy = key_names
        if not (key := settings.env.get(current) or settings.env.get(legacy)):
            raise SetupError(f"set {current} (or the older {legacy}) from the project's API keys")
        return cls(url.rstrip("/"), key)

    @contextmanager
    def client(self) -> Iterator["Client"]:
        """Never shared: a client that has signed someone in goes on acting as that person."""
        from supabase import ClientOptions, create_client  # slow to import

        with httpx.Client(timeout=TIMEOUT_SECONDS) as http:
            options = ClientOptions(
                httpx_client=http, auto_refresh_token=False, persist_session=False
            )
            yield create_client(self.url, self.key, options)


def sign_in_project(settings: Settings) -> Project | None:
    """None when passwords are kept here, which is the default."""
    match settings.env.get("ENCAMINHA_AUTH", "local"):
        case "local":
            return None
        case "supabase":
            return Project.configured(settings, PUBLIC_KEY_NAMES)
        case other:
            raise SetupError(f"ENCAMINHA_AUTH must be local or supabase, not {other!r}")


def identify(project: Project, email: str, password: str) -> str | None:
    """Supabase's id for this person, or None if the password is wrong. Blocks."""
    from supabase import AuthError

    with project.client() as client:
        try:
            user = client.auth.sign_in_with_password({"email": email, "password": password}).user
        except (AuthError, httpx.HTTPError, ValueError) as error:
            if _says(error, _WRONG_PASSWORD):
                return None
            raise _explained(error) from None
        # We keep our own session, so Supabase's is ended. It would only expire unused.
        with suppress(AuthError, httpx.HTTPError):
            client.auth.sign_out({"scope": "local"})
    return user.id if user else None


def _says(error: Exception, signs: tuple[str, str]) -> bool:
    """The client reads the code only when the reply names its API version."""
    code, words = signs
    if given := getattr(error, "code", None):
        return bool(given == code)
    reply = getattr(error.__context__, "response", None)
    body = reply.text.lower() if isinstance(reply, httpx.Response) else ""
    return code in body or (getattr(error, "status", None) is not None and words in body)


def _explained(error: Exception) -> Problem:
    """As a Problem, it is not counted against the account."""
    known = (refusal for refusal in _REFUSALS if _says(error, refusal[0]))
    (code, _), status, message = next(known, ((getattr(error, "code", None), ""), 503, _NO_VERDICT))
    fields = {"error": type(error).__name__, "status": getattr(error, "status", None), "code": code}
    log.warning("Supabase Auth did not sign someone in", extra={"fields": fields})
    return Problem(status, message)
