"""A case's pages and JSON API, and the list of past cases."""
