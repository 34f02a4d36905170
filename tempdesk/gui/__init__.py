"""The window. `app` starts it, `window` puts it together, and `session` holds what its views share."""
