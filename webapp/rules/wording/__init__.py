"""Results and questions in Portuguese, for the professional."""
