"""Refused actions on accounts and units, as the pages word them."""

from typing import Any

from fastapi import Request, Response

from webapp.actions.refusals import Refusal, RefusedError
from webapp.actions.units import MAX_NAME
from webapp.web.errors import problem_response

# The status, the field to blame if there is one, and the words.
WORDING = {
    Refusal.EMAIL_TAKEN: (422, "email", "Já existe uma conta com este e-mail."),
    Refusal.LINK_SPENT: (410, None, "Este link não vale mais. Peça um novo."),
    Refusal.NO_ACCOUNT: (404, None, "Esta conta não existe. Procure-a na lista de usuários."),
    Refusal.ACCOUNT_DISABLED: (409, None, "Reative a conta antes de gerar um link."),
    Refusal.OWN_ACCESS: (409, None, "Peça a outro administrador para alterar o seu acesso."),
    Refusal.NOT_ADMIN: (403, None, "Outro administrador acaba de retirar seu acesso à gestão."),
    Refusal.LAST_ADMIN: (409, None, "Nenhum outro administrador conseguiria entrar. Nada mudou."),
    Refusal.NO_UNIT: (404, "unit", "Esta unidade não está na lista. Escolha uma das que estão."),
    Refusal.UNIT_DISABLED: (422, "unit", "A unidade {} foi desativada. Escolha outra."),
    Refusal.BAD_UNIT_NAME: (422, "unit_name", f"Dê à unidade um nome de até {MAX_NAME} letras."),
    Refusal.UNIT_NAME_TAKEN: (422, "unit_name", "Esta unidade já está na lista, como {}."),
    Refusal.BAD_CNES: (422, "cnes", "O CNES tem 7 dígitos, contando os zeros à esquerda."),
    Refusal.CNES_TAKEN: (422, "cnes", "Este CNES já é o da unidade {}."),
    Refusal.SAME_UNIT: (422, "unit", "Escolha outra unidade, não esta mesma."),
    Refusal.DIFFERENT_CNES: (
        422,
        "unit",
        "{} tem outro CNES. Se um dos dois está errado, apague-o.",
    ),
}


def field_errors(error: RefusedError) -> dict[str, str]:
    """To show beside a field. A refusal that is no field's fault is raised again."""
    _, field, words = WORDING[error.refusal]
    if not field:
        raise error
    return {field: words.format(error.subject)}


def profile_errors(error: RefusedError) -> dict[str, str]:
    """In a profile, the name of a new unit is typed in the field `unit`."""
    return {name.removesuffix("_name"): words for name, words in field_errors(error).items()}


async def explain_refusal(request: Request, error: Any) -> Response:
    status, _, words = WORDING[error.refusal]
    return problem_response(request, status, words.format(error.subject))
