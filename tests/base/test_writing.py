import os
import struct
import tempfile
from pathlib import Path

import pytest

from letterloom.base.errors import LetterloomError
from letterloom.base.writing import write_whole
from systems import linux_only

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


def test_a_replaced_file_has_the_date_of_the_save(tmp_path):
    (path := tmp_path / "a").write_bytes(b"old")
    os.utime(path, (1e9, 1e9))
    write_whole(path, b"new")
    assert path.stat().st_mtime > 1e9


@linux_only("only there does Python copy access lists")
def test_a_colleague_on_a_files_access_list_stays_on_it(tmp_path):
    # Kind, rights and id, as `setfacl -m u:4002:rw` stores them.
    entries = [(1, 6, -1), (2, 6, COLLEAGUE), (4, 0, -1), (16, 6, -1), (32, 0, -1)]
    access = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)
    (path := tmp_path / "a").write_bytes(b"old")
    os.setxattr(path, "system.posix_acl_access", access)
    write_whole(path, b"new")
    assert os.getxattr(path, "system.posix_acl_access") == access
