"""A job without its window: documents, decisions, stored analyses and the workers that make them."""
