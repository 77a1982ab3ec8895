import os
from pathlib import Path

import pytest

os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_OFFLINE="1", TF_CPP_MIN_LOG_LEVEL="2", USE_TF="0")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def project():
    return Path(__file__).parents[2]
