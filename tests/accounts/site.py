"""The account and admin pages around a stand-in for the chat, and people to use them."""

import html
import re
from dataclasses import replace

import httpx
from fastapi import FastAPI, Request
from fastapi.staticfiles import StaticFiles

from tests.clinic import PASSWORD
from webapp.actions import access
from webapp.actions.accounts import create_token, start_session
from webapp.llm import Router
from webapp.llm.presets import preset_text
from webapp.routing import NEEDS
from webapp.store.people import accounts
from webapp.web.access import auth
from webapp.web.app import add_accounts
from webapp.web.errors import Problem, problem_response
from webapp.web.guard import Guard
from webapp.web.rendering import STATIC

PROFILE = {"name": "Ana Souza", "council": "CRM-DF 1234", "unit": "UBS 2"}


def build_app(settings, db):
    app = FastAPI()
    app.state.router = Router(preset_text("guided"), {}, NEEDS)
    app.state.settings, app.state.db = settings, db
    app.add_exception_handler(Problem, lambda r, p: problem_response(r, p.status, p.message))
    add_accounts(app)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/")
    @app.get("/casos/{case}")
    async def page(request: Request, user: auth.PageUser):
        draft = await auth.take_draft(request)
        return vars(user) | {"draft": draft, "expires_in": request.state.expires_in}

    @app.post("/mensagens")
    async def message(user: auth.PageUser):
        return {"email": user.email}

    @app.get("/api/me")
    async def me(user: auth.ApiUser):
        return {"email": user.email}

    return Guard(app, settings)


class Browser(httpx.AsyncClient):
    csrf = ""

    async def submit(self, path, **fields):
        return await self.post(path, data={"csrf": self.csrf} | fields)

    async def sign_in(self, email, password=PASSWORD, **fields):
        return await self.post("/entrar", data={"email": email, "password": password} | fields)

    async def form(self, page, **fields):
        """What a browser would send from that page, hidden fields included."""
        shown = await self.get(page)
        return {"csrf": self.csrf, "envio": hidden(shown, "envio"), "volta": page} | fields

    async def me(self):
        """The signed-in user, or None. Like loading a page, it refreshes the CSRF token."""
        response = await self.get("/")
        if response.status_code != 200:
            return None
        self.csrf = response.json()["csrf"]
        return response.json()


class Site:
    def __init__(self, settings, db):
        self.settings, self.db = settings, db
        self.configure()

    def configure(self, **env):
        self.app = build_app(replace(self.settings, env=self.settings.env | env), self.db)

    def browser(self, url="http://localhost", address="192.0.2.1"):
        transport = httpx.ASGITransport(self.app, client=(address, 1234))
        return Browser(transport=transport, base_url=url)

    async def invite(self, email, admin=False):
        secret = await access.invite(self.db, email, None, admin=admin)
        return accounts.link_to("", secret)

    async def first_link(self):
        secret = await access.invite_first_admin(self.db)
        return secret and accounts.link_to("", secret)

    async def reset(self, email):
        secret = await access.reset_access(self.db, (await self.account(email)).id, None)
        return accounts.link_to("", secret)

    async def enrolled(self, email, admin=False):
        """Signed in through a link, with a real password."""
        browser = self.browser()
        await browser.submit(await self.invite(email, admin), password=PASSWORD, **PROFILE)
        assert await browser.me()
        return browser

    async def signed_in(self, email, admin=False):
        """Signed in without the cost of a password."""
        if not await accounts.by_email(self.db, email):
            await self.invite(email, admin)
        secret = await start_session(self.db, await self.account(email))
        browser = self.browser()
        browser.cookies.set("encaminha", secret, domain="localhost.local")
        assert await browser.me()
        return browser

    async def account(self, email):
        return await accounts.by_email(self.db, email)

    async def token(self, email):
        return await create_token(self.db, await self.account(email), "teste", None)

    async def token_works(self, token):
        response = await self.browser().get("/api/me", headers={"Authorization": f"Bearer {token}"})
        return response.status_code == 200


def hidden(response, name):
    return html.unescape(re.search(f'name="{name}" value="([^"]*)"', response.text)[1])


def shown_secret(response):
    return re.search('id="segredo">([^<]+)<', response.text)[1]
