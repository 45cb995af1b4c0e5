import os
import tempfile
from pathlib import Path

import pytest

from letterloom.base.errors import LetterloomError
from letterloom.base.writing import write_whole

OWNER, COLLEAGUE, STAFF = 4001, 4002, 4100
AS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
needs_root = pytest.mark.skipif(not AS_ROOT, reason="only root can act as other users")


@pytest.fixture
def shared_file():
    """A file that its owner shares with a group, in a folder that all may write in."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        (path := Path(folder) / "week.loom").write_bytes(b"the old and longer content")
        os.chown(path, OWNER, STAFF)
        path.chmod(0o660)
        yield path


def identity(path):
    return path.stat().st_uid, path.stat().st_gid, path.stat().st_mode & 0o777


@needs_root
@pytest.mark.parametrize("user", [0, OWNER, COLLEAGUE])
def test_a_shared_file_keeps_its_owner_and_group_whoever_saves_it(shared_file, user):
    groups = os.getgroups()
    os.setgroups([STAFF])
    os.setegid(user)
    os.seteuid(user)
    try:
        write_whole(shared_file, b"new")
    finally:
        os.seteuid(0)
        os.setegid(0)
        os.setgroups(groups)
    assert identity(shared_file) == (OWNER, STAFF, 0o660)
    assert [path.read_bytes() for path in shared_file.parent.iterdir()] == [b"new"]


@pytest.fixture
def linked(tmp_path):
    (tmp_path / "a").write_bytes(b"the old content")
    os.link(tmp_path / "a", tmp_path / "b")
    return tmp_path / "a", tmp_path / "b"


def test_a_file_with_two_names_changes_under_both(linked):
    write_whole(linked[0], b"new")
    assert linked[1].read_bytes() == b"new"


def test_a_failure_while_writing_in_place_brings_the_old_content_back(linked, monkeypatch):
    outcomes = iter([None, OSError(28, "No space left on device"), None])

    def fsync(_):
        if error := next(outcomes):
            raise error

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(LetterloomError, match="no space left"):
        write_whole(linked[0], b"new")
    assert [path.read_bytes() for path in linked[0].parent.iterdir()] == [b"the old content"] * 2
