import pytest

from tempdesk.chinese.verbs import find_verbs
from tempdesk.chinese.words import Words
from tests.chinese.conftest import tagged


@pytest.mark.parametrize(
    ("markup", "verb"), [("居民|过/VV|江|的/DEC|时间", "过江"), ("居民|，|走/VV|的/DEC|时间", "走")]
)
def test_the_end_of_a_verb_brings_its_start_along_but_no_punctuation(markup, verb):
    text, encoding = tagged(markup)
    encoding.predicate[3] = 0.4, 0, 0.6
    assert [span.of(text) for span in find_verbs(Words(text, encoding, ()), encoding.predicate)] == [verb]
