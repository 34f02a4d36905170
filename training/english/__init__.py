"""Builds models/english: the table of regular verbs, and the tagger and parser."""

from pathlib import Path

_EPOCHS = 5


def build(data: Path, work: Path, models: Path) -> None:
    # Imported here, so that `training.english.corpora` loads neither torch nor spaCy.
    import msgspec
    import torch

    from tempdesk.english.inflection import REGULAR_VERBS
    from tempdesk.english.tokens import sentences
    from training.english.corpora import read_pairs
    from training.english.fit import choose_vocabulary, fit
    from training.english.network import Network
    from training.english.questions import questions
    from training.english.teacher import SOURCES, labelled
    from training.english.verbs import write_regular_verbs

    torch.manual_seed(0)
    folder = models / "english"
    folder.mkdir(parents=True, exist_ok=True)
    treebank = labelled(data, work, "ewt")
    parses = treebank + [parse for source in SOURCES for parse in labelled(data, work, source)]
    write_regular_verbs(parses, folder / REGULAR_VERBS.name)
    tokens = [word for parse in parses for word in parse.words]
    tokens += [token[0] for pair in read_pairs(data, "jiyu-examples") for row in sentences(pair.en) for token in row]
    vocabulary, vectors = choose_vocabulary(parses, tokens)
    network = Network(vocabulary, vectors)
    fit(network, vocabulary, [parses + treebank] * _EPOCHS, rate=5e-3)
    # A last pass leans on questions, and on the tags that people gave.
    fit(network, vocabulary, [parses + treebank + list(questions(parses))], rate=1e-3)
    network.export(folder / "parser.onnx")
    (folder / "vocabulary.json").write_bytes(msgspec.json.encode(vocabulary))
