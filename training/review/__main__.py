import sys
from pathlib import Path

from tempdesk.paths import MODELS
from training.review import calibrate

for name, setting in calibrate(Path(sys.argv[1]), MODELS).settings.items():
    print(f"{name:9} precision {setting.precision:.2f}, recall {setting.recall:.2f}")
