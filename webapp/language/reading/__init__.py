"""The steps from tokens to facts. `webapp.language.reader` runs them in order."""
