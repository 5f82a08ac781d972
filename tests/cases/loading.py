import json
import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def cases(file_name):
    """Each line of a case file as a parameter named by its id, or one skip if the file is missing."""
    path = Path(os.environ.get("HANPAN_CASES", ROOT.parent / "shared" / "cases")) / file_name
    if not path.exists():
        return [pytest.param(None, marks=pytest.mark.skip(reason=f"{path} is missing; set HANPAN_CASES"))]
    lines = [json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    return [pytest.param(line, id=str(line["id"])) for line in lines]
