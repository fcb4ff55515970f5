"""Keeps an error in one item from stopping the work on all others."""

from collections.abc import Iterator
from collective.newssitemap import tree
from contextlib import contextmanager
from plone.dexterity.content import DexterityContent
from transaction.interfaces import TransientError
from typing import Any

import logging


logger = logging.getLogger("collective.newssitemap")


@contextmanager
def log_errors(item: DexterityContent | str) -> Iterator[None]:
    """Log an error in reading an item, and go on after the block.

    The usual cause is a site's own adapter. Pass the item's path if the database may
    fail to load the item. A conflict is no such error, because Zope retries it.
    """
    try:
        yield
    except TransientError:
        raise
    except Exception:
        path = item if isinstance(item, str) else tree.path_of(item)
        logger.exception("Cannot read the article data of %s", path)


def readable_item_at(context: Any, path: str) -> Any:
    """Return the item at a physical path, or None if the database cannot load it."""
    with log_errors(path):
        item = tree.item_at(context, path)
        if item is not None:
            item._p_activate()
        return item
    return None
