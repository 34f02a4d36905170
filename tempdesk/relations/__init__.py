"""Temporal relations between events, after Cao, Li, Wong and Yuan's weighted Bayesian classifier."""

GIVEN = 1.0  # the probability of a user's relation, and of no other
