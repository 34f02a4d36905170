"""The tense and relation models that an analysis uses."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from tempdesk import modelfile
from tempdesk.errors import InputError
from tempdesk.paths import MODELS
from tempdesk.relations.model import RelationModel
from tempdesk.tense import TenseModel

TENSE, RELATIONS = "tense", "relations"  # the parts of a model file
PAPERS = MODELS / f"papers{modelfile.SUFFIX}"  # Ye and Zhang's 11 features, and Cao et al.'s WSRG


@dataclass(frozen=True)
class Models:
    tense: TenseModel
    relations: RelationModel

    @staticmethod
    def shipped() -> "Models":
        return Models.load(None)

    @staticmethod
    def load(path: Path | None) -> "Models":
        """A model file may hold either model or both; the shipped ones stand in for the rest."""
        parts = modelfile.read(path) if path else {}
        if path and not parts.keys() & {TENSE, RELATIONS}:
            raise InputError(path, "this file holds no tense model and no relation model")
        for name in {TENSE, RELATIONS} - parts.keys():
            parts[name] = modelfile.read(MODELS / f"{name}{modelfile.SUFFIX}")[name]
        try:
            return Models(TenseModel.from_bytes(parts[TENSE]), RelationModel.from_bytes(parts[RELATIONS]))
        except ValueError as error:
            raise InputError(path, f"this model cannot be used: {error}") from error

    @cached_property
    def signature(self) -> str:
        return sha256(self.tense.to_bytes() + self.relations.to_bytes()).hexdigest()[:12]


def save(path: Path, tense: TenseModel | None = None, relations: RelationModel | None = None) -> None:
    models = {TENSE: tense, RELATIONS: relations}
    modelfile.write(path, {name: model.to_bytes() for name, model in models.items() if model})
