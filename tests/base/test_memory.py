import subprocess
import sys

SCRIPT = """
import gc, weakref
from letterloom.base.memory import keep_collections_short

class Thing:
    pass

keep_collections_short()
old = Thing()
watched = weakref.ref(old)
gc.collect()
print(any(each is old for each in gc.get_objects()))
del old
young = Thing()
young.itself = young
cycle = weakref.ref(young)
del young
gc.collect()
print(watched(), cycle())
"""


def test_old_objects_are_not_walked_again_and_are_still_freed_as_are_new_cycles():
    said = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True)
    assert said.split() == ["False", "None", "None"]
