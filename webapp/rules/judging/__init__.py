"""The value of one atom, from a case's facts."""
