"""Reading Portuguese clinical text."""
