"""The training dialog: retrain a model, watch it learn, compare it, and rerun the papers' experiments."""
