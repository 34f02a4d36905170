"""The Relations panel: arcs over a segment, and a picture of the chosen one."""
