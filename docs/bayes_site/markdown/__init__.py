"""Render a page's Markdown into a `PageRecord`. `renderer.py` lists the steps."""
