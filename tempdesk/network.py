"""Opens the shipped ONNX networks."""

from pathlib import Path

import onnxruntime


def open_network(path: Path) -> onnxruntime.InferenceSession:
    """Runs on one thread, which costs the least CPU time; callers spread work over processes."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # From bytes, since the native loader fails on Windows paths with Chinese in them.
    return onnxruntime.InferenceSession(path.read_bytes(), options, providers=["CPUExecutionProvider"])
