"""Chat nodes: the request, the JSON in its reply, and the cascade."""
