import pytest
from hypothesis import given
from hypothesis import strategies as st

from tempdesk.chinese.script import simplify


@pytest.mark.parametrize(
    ("written", "simplified"),
    [
        ("他看著我", "他看着我"),
        ("她拿著名片，寫著書名", "她拿着名片，写着书名"),
        ("著名的原著效果顯著", "著名的原著效果显著"),
        ("他著有三本書", "他著有三本书"),
        ("妳說甚麼", "你说什么"),
        ("裏面的衞生", "里面的卫生"),
        ("乾隆的衣服很乾淨", "乾隆的衣服很干净"),
        ("简体和繁體 mixed 𠮷", "简体和繁体 mixed 𠮷"),
        ("這\0個\ud800國", "这\0个\ud800国"),
        ("土著居民的名著，甚至狼藉", "土著居民的名著，甚至狼藉"),
    ],
)
def test_simplifies(written, simplified):
    assert simplify(written) == simplified


@given(st.text(st.characters() | st.characters(min_codepoint=0x3400, max_codepoint=0xFAFF) | st.sampled_from("著𡻕\0")))
def test_keeps_offsets(text):
    simplified = simplify(text)
    assert len(simplified) == len(text)
    assert all(new == old for new, old in zip(simplified, text, strict=True) if ord(old) < 0x3400)
