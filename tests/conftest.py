import os
import sys
import tempfile
from pathlib import Path

# Before Qt starts: no display, and none of the user's own settings.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
_home = tempfile.TemporaryDirectory(prefix="letterloom-tests-")
for _name in ("LETTERLOOM_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"):
    os.environ[_name] = _home.name
os.environ["DICPATH"] = _home.name  # and none of the system's dictionaries
os.environ.pop("LETTERLOOM_LOOKS", None)
if sys.platform == "win32":  # where the windowless platform knows only of the fonts in one folder
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))


import pytest  # noqa: E402
from hypothesis import HealthCheck, settings  # noqa: E402

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("LETTERLOOM_EXAMPLES", "100")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """CI installs all that the tests need, so there a skip means that something is broken."""
    report = yield
    if report.skipped and os.environ.get("CI") and "only root" not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"Skipped, which CI does not allow: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def _one_application(qapp):
    """An export would otherwise start a QGuiApplication, which cannot show widgets."""
    from letterloom.ui.theme import apply_theme

    apply_theme(qapp)
