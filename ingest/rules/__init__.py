"""Rules at ingest: in the outline, in the preview, across editions, and from a model."""
