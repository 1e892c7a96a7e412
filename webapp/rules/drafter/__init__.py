"""Drafts a rule from a criterion's wording. docs/rules.md, "Drafted rules", describes it."""

from webapp.rules.drafter.drafting import draft

__all__ = ["draft"]
