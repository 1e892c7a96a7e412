"""The vocabulary and the cues: loading them, and finding their phrases among tokens."""
