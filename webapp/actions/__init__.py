"""One function for each thing that a user does. Pages, the API and commands call these."""
