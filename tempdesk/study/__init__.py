"""Training on a user's labels, comparison of models, and the two papers' experiments."""
