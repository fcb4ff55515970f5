"""The database servers of the stress test, each with its clients' options."""

from benchmarks.processes import Server
from pathlib import Path

import os
import shutil
import signal
import subprocess
import sys


class Zeo(Server):
    def __init__(self, home: Path) -> None:
        command = [
            sys.executable,
            "-m",
            "ZEO.runzeo",
            "-a",
            "127.0.0.1:{port}",
            "-f",
            home / "Data.fs",
        ]
        super().__init__(command, home / "zeo.log")
        self.client = [
            f"--storage=<zeoclient>\nserver 127.0.0.1:{self.port}\n</zeoclient>"
        ]


class Postgres(Server):
    def __init__(self, home: Path) -> None:
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = shutil.which("initdb") or (debian and debian[-1])
        if not initdb:
            raise SystemExit("Install PostgreSQL, or run `make stress ARGS=zeo`.")
        data = home / "postgres"
        data.mkdir()
        # PostgreSQL refuses to run as root.
        user = "postgres" if os.geteuid() == 0 else None
        if user:
            home.chmod(0o755)
            shutil.chown(data, user)
        options = {"user": user, "cwd": data}
        subprocess.run(
            [initdb, "-A", "trust", "-U", "zope", "."],
            check=True,
            capture_output=True,
            **options,
        )
        command = [
            Path(initdb).resolve().with_name("postgres"),
            "-D",
            data,
            "-h",
            "127.0.0.1",
            "-p",
            "{port}",
            "-k",
            "",
        ]
        super().__init__(command, home / "postgres.log", **options)
        dsn = f"host=127.0.0.1 port={self.port} user=zope dbname=postgres"
        self.client = [
            "--imports=%import relstorage",
            f"--storage=<relstorage>\n<postgresql>\ndsn {dsn}\n"
            "</postgresql>\n</relstorage>",
        ]

    def stop(self, number: int = signal.SIGINT) -> None:
        # On SIGTERM it would wait for its clients.
        super().stop(number)
