"""The build: turns snippets and pages into the site."""
