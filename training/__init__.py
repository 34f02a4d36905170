"""Rebuilds models/ from a data folder. Not shipped."""

import tempdesk.network  # noqa: F401  # turns onnxruntime's telemetry off before anything here loads it
