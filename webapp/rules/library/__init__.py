"""Packaged rules for the criteria of published notes, found by a digest of their wording."""

from webapp.rules.library.digests import digest
from webapp.rules.library.entries import Entry, entries, library_rule

__all__ = ["Entry", "digest", "entries", "library_rule"]
