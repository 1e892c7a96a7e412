"""From a rule's text to its tree, and back."""
