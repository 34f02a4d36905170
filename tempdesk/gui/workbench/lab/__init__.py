"""The sentence lab, which analyses as one types."""
