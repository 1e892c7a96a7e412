"""Referral notes, as cases are judged by them."""
