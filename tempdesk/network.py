"""Opens the shipped ONNX networks. Nothing else imports onnxruntime."""

import os
from pathlib import Path

# onnxruntime's wheels send telemetry unless this is set before they load.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

onnxruntime.disable_telemetry_events()  # older Windows wheels know only this switch


def open_network(path: Path) -> onnxruntime.InferenceSession:
    """Each run takes one thread, which costs the least CPU time; callers run several at once."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(
        path.read_bytes(),  # the native loader fails on Windows paths with Chinese in them
        options,
        providers=["CPUExecutionProvider"],
        disabled_optimizers=["SkipLayerNormFusion"],  # the fused kernel is several times slower than its parts
    )
