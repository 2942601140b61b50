import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.update(MLFLOW_DISABLE_TELEMETRY="true", DO_NOT_TRACK="true", MLFLOW_MODEL_CATALOG_URI="")
os.environ.pop("MLFLOW_TRACKING_URI", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """The courses' mazes and traces, which are not ours to ship."""
    folder = os.environ.get("PACEXP_REFERENCE_DATA")
    if not folder:
        pytest.skip("set PACEXP_REFERENCE_DATA to the folder of the courses' mazes and traces")
    assert Path(folder, "console").is_dir(), f"no reference data in {folder}"
    return Path(folder).resolve()


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def drawn(tmp_path):
    """Saves rows as a maze file and returns its path."""

    def save(*rows, name="drawn.maze"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join(rows) + "\n")
        return path

    return save
