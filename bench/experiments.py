"""Reruns both papers' experiments for docs/experiments.md.

python -m bench.experiments DATA_FOLDER [--write]

It prints the page's tables. With --write it also puts them, and their two figures, into the page.
"""

import sys
from pathlib import Path

from tempdesk.study.requests import Experiments, Sources, Task
from tempdesk.study.runner import Runner
from tempdesk.study.tables import as_text

PAGE = Path(__file__).parents[1] / "docs" / "experiments.md"
HEADING = "\n## Tables\n"
FIGURES = {"cao-figure-2", "cao-convergence"}


def main(data: Path, write: bool) -> None:
    pairs, verbs = (Sources(files=(data / "train" / f"{name}.jsonl.gz",)) for name in ("relations", "verbs"))
    requests = (
        Experiments(Task.RELATIONS, pairs, (data / "dev" / "relations.jsonl.gz",)),
        Experiments(Task.TENSE, verbs),
    )
    runner = Runner()
    tables = [table for request in requests for table in runner.evaluate(request, lambda _: None)]
    print(as_text(tables))
    if write:
        parts = [PAGE.read_text(encoding="utf-8").partition(HEADING)[0] + HEADING.rstrip()]
        for table in tables:
            parts.append(table.text())
            if table.name in FIGURES:
                (PAGE.parent / "images" / f"{table.name}.svg").write_text(table.figure(), encoding="utf-8")
                parts.append(f"![{table.title}](images/{table.name}.svg)")
        PAGE.write_text("\n\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--write" in sys.argv)
