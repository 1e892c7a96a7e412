"""The index of the notes: sections, their rules, chunks and vectors."""
