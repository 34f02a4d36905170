"""Does a user's main job with an installed TempDesk: python packaging/trial.py PROGRAM

It works in a folder with Chinese and a space in its name, and with no Python on the path.
"""

import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

SAMPLE = Path(__file__).resolve().parent.parent / "resources" / "sample" / "sample.jsonl"
HAS_FINDINGS = 1
PATIENCE = 900  # seconds for one command


class Trial:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder, self.home = program, folder, folder / "home"
        self.home.mkdir()
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "XDG_"))}
        own = {"PATH": str(folder), "HOME": str(self.home), "TEMPDESK_HOME": str(folder / "用户 数据")}
        self.environment = inherited | own
        shutil.copy(SAMPLE, folder / "译文 一.jsonl")

    def run(self, *arguments: str, status: int = 0) -> str:
        began = time.monotonic()
        command = [self.program, *arguments]
        done = subprocess.run(command, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, timeout=PATIENCE)
        output = done.stdout.decode()
        print(f"tempdesk {' '.join(arguments)} ({time.monotonic() - began:.1f} s)", flush=True)
        expect(done.returncode == status, f"exit status {status}, not {done.returncode}, after:\n{output}")
        return output

    def check_and_fix(self) -> None:
        findings = self.run("check", "译文 一.jsonl", "--format", "jsonl", "--report", "报告.html", status=HAS_FINDINGS)
        first = findings.splitlines()[0]
        finding = json.loads(first)
        expect(finding["replacement"] in self._read("报告.html"), "the first fix in the report")
        (self.folder / "修改.jsonl").write_text(first, encoding="utf-8")
        self.run("apply", "译文 一.jsonl", "修改.jsonl", "-o", "译文 二.jsonl")
        english = {row["id"]: row["en"] for row in map(json.loads, self._read("译文 二.jsonl").splitlines())}
        expect(english[finding["id"]].startswith(finding["replacement"], finding["start"]), "the fix in the new file")

    def export(self) -> None:
        self.run("export", "译文 二.jsonl", "--format", "xlsx", "-o", "分析.xlsx")
        expect(zipfile.is_zipfile(self.folder / "分析.xlsx"), "a workbook")

    def retrain(self) -> None:
        self.run("train", "relations", "--built-in", "-o", "模型.tdmodel")
        records = self.run("analyze", "译文 二.jsonl", "--model", "模型.tdmodel", "--format", "jsonl").splitlines()
        expect(any(json.loads(record)["relations"] for record in records), "relations from the new model")

    def leave_no_trace(self) -> None:
        """A library's telemetry shows itself by the identifier and the queue that it keeps in the home folder."""
        traces = [str(path) for path in self.home.rglob("*") if path.is_file()]
        expect(not traces, f"nothing outside TempDesk's own folder, but found {traces}")

    def use_window(self) -> None:
        self.run("--self-test", "--screenshot", "窗口.png")
        expect((self.folder / "窗口.png").is_file(), "a screenshot")

    def _read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")


def expect(condition: bool, what: str) -> None:
    if not condition:
        sys.exit(f"The trial failed: expected {what}")


def main(program: str) -> None:
    with TemporaryDirectory(prefix="试用 ", ignore_cleanup_errors=True) as folder:
        trial = Trial(Path(program).absolute(), Path(folder))
        for step in (trial.check_and_fix, trial.export, trial.retrain, trial.leave_no_trace, trial.use_window):
            step()
    print(f"{program} passed the trial.")


if __name__ == "__main__":
    main(*sys.argv[1:])
