"""The Timeline panel: a passage's events as points and bars."""
