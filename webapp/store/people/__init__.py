"""Accounts, their units and sessions, and the forms that they sent."""
