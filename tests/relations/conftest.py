import re

import numpy as np
import pytest

from tempdesk.analysis import Aspect, Category, Chinese, Clause, Embedding, Event, EventClass, Indicator, Role

LEXICON = {
    "了": (Category.AUXILIARY, Role.TENSE_ASPECT),
    "已经": (Category.ADVERB, Role.TENSE_ASPECT),
    "后": (Category.POSITION_WORD, Role.CONNECTIVE),
    "就": (Category.ADVERB, Role.CONNECTIVE),
    "因为": (Category.CONJUNCTION, Role.CONNECTIVE),
}


@pytest.fixture
def chinese():
    """Builds an analysis by hand. Each Latin letter is a verb, with its probability of being a point."""

    def build(text, relative="", headline=False, **points):
        clauses = [
            Clause(*match.span(), text.count("。", 0, match.start()), False)
            for match in re.finditer("[^，。]+[，。]?", text)
        ]
        indicators = [Indicator(*m.span(), m[0], *LEXICON[m[0]], "") for m in re.finditer("|".join(LEXICON), text)]
        events = []
        for match in re.finditer("[A-Z]", text):
            point = points.get(match[0], 0.1)
            classes = np.array([0.1, 0.7, 0.2, 0]) * (1 - point) + [
                c is EventClass.PUNCTUAL and point for c in EventClass
            ]
            clause = next(number for number, clause in enumerate(clauses) if match.start() < clause.end)
            embedding = Embedding.RELATIVE if match[0] in relative else Embedding.MAIN
            events.append(Event(*match.span(), 0, clause, embedding, Aspect.NONE, False, tuple(classes), (), ()))
        return Chinese(text, (), tuple(clauses), tuple(indicators), (), tuple(events), headline)

    return build
