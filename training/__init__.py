"""Rebuilds models/ from a data folder. Not shipped."""
