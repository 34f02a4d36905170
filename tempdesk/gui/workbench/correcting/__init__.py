"""Corrections of the analysis: their menus, the Correct panel and the queue."""
