"""Run code in worker processes, verify its results, and cache them."""
