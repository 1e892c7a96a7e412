"""Choosing and checking a password, here or at Supabase, throttled and off the event loop."""

import asyncio
import math
import unicodedata
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from fastapi import Request

from webapp.store import audit
from webapp.store.people import accounts, throttle
from webapp.store.people.accounts import Account, Credential
from webapp.web.access import supabase_auth
from webapp.web.errors import Problem

MIN_LENGTH = 10
MAX_LENGTH = 256
MIN_DISTINCT = 5
_SEQUENCES = ("01234567890123456789", "abcdefghijklmnopqrstuvwxyz", "qwertyuiopasdfghjklzxcvbnm")

T = TypeVar("T")

_hasher = PasswordHasher()
# Each hash takes 64 MB; a burst of sign-ins queues here.
_hashing = ThreadPoolExecutor(2, thread_name_prefix="argon2")


def kept_here(request: Request) -> bool:
    return supabase_auth.sign_in_project(request.app.state.settings) is None


def weakness(password: str, email: str) -> str | None:
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        return f"A senha deve ter de {MIN_LENGTH} a {MAX_LENGTH} caracteres."
    plain = password.lower()
    if (
        len(set(plain)) < MIN_DISTINCT
        or plain in (email, email.partition("@")[0])
        or any(plain in sequence for sequence in _SEQUENCES)
    ):
        return "Essa senha é fácil de adivinhar. Junte três ou quatro palavras, por exemplo."
    return None


async def hashed(password: str) -> str:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_hashing, _hasher.hash, _normalised(password))


async def authenticate(request: Request, email: str, password: str) -> Account | None:
    """The enabled account that this password opens. Raises Problem when it cannot be tried."""
    db = request.app.state.db
    project = supabase_auth.sign_in_project(request.app.state.settings)

    async def check() -> Account | None:
        account = await accounts.by_email(db, email)
        if project:
            found = await asyncio.to_thread(supabase_auth.identify, project, email, password)
            # Anyone may sign up at Supabase: only the identity that used our link counts.
            matches = bool(account and found and found == account.supabase_id)
        else:
            matches = await _matches(account.password_hash if account else None, password)
        if account and (account.disabled or not matches):
            await audit.record(db, account.id, "conta.entrada_recusada", email)
            return None
        return account

    return await _throttled(request, email, check)


async def enrol(request: Request, email: str, password: str) -> Credential:
    """What the holder of a link will sign in with. Raises Problem if the password will not do."""
    project = supabase_auth.sign_in_project(request.app.state.settings)
    if project is None:
        if reason := weakness(password, email):
            raise Problem(422, reason)
        return Credential(password_hash=await hashed(password))
    found = await _throttled(
        request, email, lambda: asyncio.to_thread(supabase_auth.identify, project, email, password)
    )
    if not found:
        raise Problem(422, "Senha não aceita. Use a do seu login institucional para este e-mail.")
    return Credential(supabase_id=found)


async def _throttled(
    request: Request, email: str, check: Callable[[], Awaitable[T | None]]
) -> T | None:
    db, address = request.app.state.db, request.client.host if request.client else ""
    if wait := await throttle.attempt(db, email, address):
        raise Problem(429, f"Muitas tentativas. Tente de novo em {math.ceil(wait / 60)} min.")
    try:
        result = await check()
    except Problem:
        await throttle.forgive(db, email, address)
        raise
    if result:
        await throttle.forgive(db, email, address)
    return result


async def _matches(known: str | None, password: str) -> bool:
    if known is None:
        # As slow as a real check, so that timing does not tell who has an account.
        await hashed(password)
        return False
    loop = asyncio.get_running_loop()
    try:
        return await loop.run_in_executor(_hashing, _hasher.verify, known, _normalised(password))
    except VerifyMismatchError:
        return False


def _normalised(password: str) -> str:
    """Keyboards differ in how they compose "ç" and "ã"."""
    return unicodedata.normalize("NFKC", password)
