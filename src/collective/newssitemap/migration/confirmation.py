"""Carries a migration from its plan to its result.

The plan's form holds what matters of the export, so the server keeps nothing until
the plan is applied, and any instance of a cluster can apply it.
"""

from base64 import b64decode
from base64 import b64encode
from collections.abc import Iterable
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.migration.plan.steps import Change
from collective.newssitemap.migration.plan.steps import Remark
from collective.newssitemap.migration.run import Migration
from collective.newssitemap.migration.uploads import MAX_MB
from collective.newssitemap.tools.export.archives import Unpacker
from collective.newssitemap.tools.export.items import OldItem
from collective.newssitemap.tools.export.items import read_file
from collective.newssitemap.tools.export.items import SUFFIX
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from io import BufferedReader
from io import BytesIO
from persistent.mapping import PersistentMapping
from plone import api
from typing import NamedTuple
from zope.annotation.interfaces import IAnnotations

import gzip
import json


RESULT_KEY = f"{PREFIX}.last_migration"
# Zope refuses a form field of more than 1 MB.
FIELD_LENGTH = 500_000


class Report(NamedTuple):
    """The lines of a plan or of its result, each a path and a sentence."""

    changes: list[tuple[str, str]]
    remarks: list[tuple[str, str]]


def report_of(steps: Iterable[Change | Remark]) -> Report:
    """Sort the steps into changes and remarks."""
    report = Report([], [])
    for step in steps:
        lines = report.remarks if isinstance(step, Remark) else report.changes
        lines.append((step.path, step.text))
    return report


def pack(items: Iterable[OldItem]) -> list[str]:
    """The items as the values of form fields: a small export of their own."""
    export = [
        {
            "_path": f"/site{item.path}",
            "_type": item.portal_type,
            "_uid": item.uid,
            "review_state": item.state,
            **item.fields,
        }
        for item in items
    ]
    if not export:
        return []
    data = gzip.compress(json.dumps(export, ensure_ascii=False).encode())
    text = b64encode(data).decode()
    return [text[at : at + FIELD_LENGTH] for at in range(0, len(text), FIELD_LENGTH)]


def apply_once(plan_id: str, packed: str) -> Report:
    """Apply a plan. The second request of a double click gets the same result."""
    annotations = IAnnotations(api.portal.get())
    if plan_id and plan_id in (last := annotations.get(RESULT_KEY, {})):
        return Report(*last[plan_id])
    items = _unpack(packed) if packed else []
    report = report_of(Migration(lambda: items).run(apply=True))
    annotations[RESULT_KEY] = PersistentMapping({plan_id: tuple(report)})
    return report


def _unpack(packed: str) -> list[OldItem]:
    try:
        data = BytesIO(b64decode(packed))
        # Items that hold next to nothing are longer here than in their export.
        return list(read_file(BufferedReader(data), "", Unpacker(SUFFIX, 5 * MAX_MB)))
    except (UnusableInput, ValueError):
        message = _("The plan arrived damaged. Upload the export again.")
        raise UnusableInput(message) from None
