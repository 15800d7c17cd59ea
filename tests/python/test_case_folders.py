"""Small input folders as real tools write them, each with its right counts."""

import json

import pytest

import goldline
from support import ROOT

FOLDERS = sorted((ROOT.parent / "shared/cases/files").glob("*/"))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_folder_gives_its_counts(folder):
    tables = {path.stem: path for path in folder.iterdir()}
    expected = json.loads(tables.pop("expected").read_text(encoding="utf-8"))
    with goldline.score(**tables) as scores:
        query = "select sum(tp)::int as tp, sum(fp)::int as fp, sum(fn)::int as fn"
        [counts] = scores.sql(f"{query} from class_accuracy").to_pylist()
    assert counts == {name: expected[name] for name in counts}, expected["note"]
