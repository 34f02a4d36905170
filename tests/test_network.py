import os
import subprocess
import sys


def test_running_a_network_leaves_no_telemetry_record(tmp_path):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "XDG_", "CI"))}
    program = "from tempdesk.encoder import Encoder; Encoder().encode(['他走了。'])"
    subprocess.run([sys.executable, "-c", program], env=environment | {"HOME": str(tmp_path)}, check=True)
    assert list(tmp_path.iterdir()) == []
