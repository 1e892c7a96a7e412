"""From a section's rules and a case's facts to the answer to "should I refer?"."""
