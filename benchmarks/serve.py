from demo import instance
from pathlib import Path
from tests.loopback import stay_on_loopback
from Zope2.App import zcml

import benchmarks
import click
import logging
import waitress


@click.command()
@click.argument("home", type=Path)
@click.argument("port", type=int)
@click.option("--threads", default=1)
@click.option("--storage", default=instance.FILE_STORAGE)
@click.option("--imports", default="")
def main(home: Path, port: int, threads: int, storage: str, imports: str) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    stay_on_loopback()
    application = instance.start(home, storage, imports)
    zcml.load_config("configure.zcml", benchmarks)
    with instance.plone_site(["collective.newssitemap:default"]):
        pass
    waitress.serve(application, host="127.0.0.1", port=port, threads=threads)


main()
