"""The side panel that explains the current finding, verb and segment."""
