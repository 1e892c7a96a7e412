"""Writing, checking and updating the manifest. Nothing here runs during a turn."""
