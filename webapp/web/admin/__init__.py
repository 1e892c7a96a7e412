"""The admin pages. Every route here is for admins alone, and none shows case text."""

from fastapi import APIRouter, Depends

from webapp.web.access.auth import admin_user
from webapp.web.admin import audit, dashboard, units, users

PAGES = (dashboard, users, units, audit)

router = APIRouter(include_in_schema=False, dependencies=[Depends(admin_user)])
for pages in PAGES:
    router.include_router(pages.router)
