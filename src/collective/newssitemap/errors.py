"""Keeps an error in one item from stopping the work on all others."""

from collections.abc import Iterator
from collective.newssitemap import tree
from contextlib import contextmanager
from plone.dexterity.content import DexterityContent
from transaction.interfaces import TransientError

import logging


logger = logging.getLogger("collective.newssitemap")


@contextmanager
def log_errors(item: DexterityContent) -> Iterator[None]:
    """Log an error, as of a site's adapter, so that it costs one article at most."""
    try:
        yield
    except TransientError:
        raise
    except Exception:
        logger.exception("Cannot read the article data of %s", tree.path_of(item))
