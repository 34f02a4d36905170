"""Brings the Chinese catalogue up to date with the source, and compiles it. `python run.py translate` runs this."""

import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "tempdesk_zh_CN.ts"
TOOLS = Path(sysconfig.get_path("scripts"))


def main(catalogue: Path) -> None:
    """Fails while a string awaits translation."""
    sources = sorted(path.relative_to(ROOT) for path in (ROOT / "tempdesk").rglob("*.py"))
    options = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en", "-target-language", "zh_CN"]
    subprocess.run([TOOLS / "pyside6-lupdate", *options, *sources, "-ts", catalogue], cwd=ROOT, check=True)
    subprocess.run([TOOLS / "pyside6-lrelease", "-silent", catalogue], check=True)
    unfinished = [
        f"  {context.findtext('name')}: {message.findtext('source')}"
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iterfind("message/translation[@type='unfinished']/..")
    ]
    if unfinished:
        sys.exit("\n".join([f"Translate these in {catalogue}, and run this again:", *unfinished]))


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute() if sys.argv[1:] else CATALOGUE)
