import asyncio
from dataclasses import replace

import argon2
import pytest
from click.testing import CliRunner

from tests.accounts.site import Site
from webapp.web.access import passwords


@pytest.fixture
def site(settings, db, monkeypatch):
    monkeypatch.setattr(passwords, "_hasher", argon2.PasswordHasher(1, 64, 1))
    return Site(settings, db)


@pytest.fixture
def run(settings):
    def invoke(command, *args, **env):
        chosen = replace(settings, env=settings.env | env)
        return asyncio.to_thread(
            CliRunner().invoke, command, args, obj=chosen, catch_exceptions=False
        )

    return invoke
