"""Writes the folder that `tempdesk.encoder.Encoder` reads."""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from tempdesk.encoder import Encoding
from training.encoder.network import BASE_MODEL, TASKS, VECTOR, Network


class _Tagger(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:
        outputs = self.network.heads(self.network(ids))
        return *(outputs[task][0].softmax(-1) for task in TASKS), outputs["vector"][0], outputs["head"][0].argmax(-1)


class _Relater(_Tagger):
    def forward(self, vectors: Tensor, pairs: Tensor) -> Tensor:
        return self.network.relater(vectors, pairs).softmax(-1)


def export(network: Network, seen: Iterable[int], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        full = Path(scratch, "tagger.onnx")
        _trace(_Tagger(network), full, {"ids": (torch.ones(1, 9, dtype=torch.long), 1)}, Encoding._fields)
        # Seven-bit weights, since eight overflow on processors without VNNI.
        quantize_dynamic(full, folder / "tagger.onnx", ["MatMul", "Gather"], per_channel=True, reduce_range=True)
    inputs = {"vectors": (torch.zeros(9, VECTOR), 0), "pairs": (torch.tensor([[0, 2], [2, 5]]), 0)}
    _trace(_Relater(network), folder / "relater.onnx", inputs, ["relation"])
    np.save(folder / "seen.npy", np.array(sorted(seen), dtype=np.uint32))
    description = {
        "base_model": BASE_MODEL,
        "weights": network.size(),
        "signature": sha256((folder / "tagger.onnx").read_bytes()).hexdigest()[:12],
        "characters": network.vocabulary.characters,
    }
    (folder / "encoder.json").write_text(json.dumps(description, ensure_ascii=False), encoding="utf-8")


def _trace(module: nn.Module, path: Path, inputs: dict[str, tuple[Tensor, int]], outputs: Iterable[str]) -> None:
    """`inputs` gives an example of each input, and its axis of free length."""
    torch.onnx.export(
        module.eval(),
        tuple(example for example, _ in inputs.values()),
        path,
        input_names=list(inputs),
        output_names=list(outputs),
        dynamic_axes={name: {axis: f"{name}_length"} for name, (_, axis) in inputs.items()},
        opset_version=17,
        dynamo=False,
    )
