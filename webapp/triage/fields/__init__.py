"""A note's fields: what each asks for, which clauses answer it, and what they leave out."""
