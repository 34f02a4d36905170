import pytest

from tempdesk.document import Document, Segment
from tempdesk.review import Selection


@pytest.fixture
def analyse(analyser):
    """Analyses lines of "Chinese | English" as one text, whose ids count from 0."""

    def run(*lines, reading=None, corrections=None):
        segments = tuple(Segment(str(n), *map(str.strip, line.split("|"))) for n, line in enumerate(lines))
        return list(analyser.analyse(Document("test", segments), reading, corrections or {}))

    return run


@pytest.fixture
def fixes(analyse):
    """Each finding's phrase and first rewrite."""

    def run(*lines, selection=None, **options):
        return [
            (finding.of(analysis.english.text), finding.rewrites[0].replacement)
            for analysis in analyse(*lines, **options)
            for finding in (selection or Selection()).findings(analysis)
        ]

    return run
