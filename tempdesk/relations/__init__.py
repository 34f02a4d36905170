"""Temporal relations between events, after Cao, Li, Wong and Yuan's weighted Bayesian classifier."""

from tempdesk.relations.events import GIVEN, relate_events, relate_pair
from tempdesk.relations.model import RelationModel

__all__ = ["GIVEN", "RelationModel", "relate_events", "relate_pair"]
