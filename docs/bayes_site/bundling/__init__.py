"""Parse Python, bundle it into standalone scripts, and cut excerpts and slices from it."""
