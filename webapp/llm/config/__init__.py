"""What the operator declares: the manifest, provider profiles, and each node's needs."""
