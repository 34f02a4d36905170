"""The two-column grid of segments."""
