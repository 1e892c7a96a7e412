"""The embedded PostgreSQL server, and the file locks by which processes share it."""
