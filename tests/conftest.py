from hypothesis import settings
from tests.schemas import SCHEMAS


settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_terminal_summary(terminalreporter):
    if not SCHEMAS.is_dir():
        terminalreporter.write_line(
            "Validation against the official schemas was skipped: "
            "set SITEMAP_SCHEMAS to their folder."
        )
