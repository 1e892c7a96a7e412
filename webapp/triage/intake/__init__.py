"""Taking a message into a case."""
