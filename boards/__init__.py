"""One declarative file a board."""
