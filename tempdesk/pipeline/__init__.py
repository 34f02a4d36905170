"""From a document to the analysis of each segment."""

from tempdesk.modelset import Models
from tempdesk.pipeline.analyser import Analyser

__all__ = ["Analyser", "Models"]
