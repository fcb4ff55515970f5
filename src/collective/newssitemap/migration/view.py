"""The Migration page in Site Setup."""

from base64 import b64encode
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.migration import fileupgrade
from collective.newssitemap.migration import run
from collective.newssitemap.migration import uploads
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.tools.messages import Text
from collective.newssitemap.tools.messages import UnusableInput
from io import BytesIO
from persistent.mapping import PersistentMapping
from plone.protect import CheckAuthenticator
from Products.Five.browser import BrowserView
from uuid import uuid4
from zope.annotation.interfaces import IAnnotations

import zipfile


RESULT_KEY = f"{PREFIX}.last_migration"


class MigrationPage(BrowserView):
    """Shows a plan, applies it, or upgrades a sitemap file."""

    max_mb = uploads.MAX_MB
    max_files = uploads.MAX_FILES
    too_large = uploads.TOO_LARGE
    too_many = uploads.TOO_MANY

    error = ""
    lines: list[tuple[str, str, bool]] | None = None  # Of a plan or its result
    applied = False
    can_apply = False
    download = ""

    def __call__(self) -> str:
        """Do what the button asks for, and render the page."""
        form = self.request.form
        if self.request.method == "POST":
            CheckAuthenticator(self.request)
            try:
                if "upgrade" in form:
                    self._upgrade()
                elif "apply" in form:
                    self._apply(form.get("plan_id"), "".join(form.get("carried", "")))
                else:
                    self._plan()
            except UnusableInput as error:
                self.error = self.translated(error.message)
        return self.index()

    def translated(self, text: str) -> str:
        """Return a text of the tools, and the texts in it, in the viewer's language."""
        if not isinstance(text, Text):
            return text
        values = {name: self.translated(each) for name, each in text.mapping.items()}
        return say(_(text.template), **values)

    def part(self, changes: bool) -> list[tuple[str, str]]:
        """Return the path and the text of each change, or else of each remark."""
        lines = self.lines or ()
        return [(path, text) for path, text, is_change in lines if is_change == changes]

    def _plan(self) -> None:
        others: list[str] = []
        export = uploads.uploaded_export(self.request, others)
        migration = run.Migration(export, apply=False, passed_over=others)
        self.plan_id = uuid4().hex
        self.carried = uploads.pack(migration.old.items_as_exported())
        if not self.carried and not migration.old.sitemaps:
            message = _(
                "Choose the files of an export. This site has no broken Sitemap "
                "objects that could be read instead."
            )
            raise UnusableInput(message)
        self.lines = list(migration.lines())
        self.can_apply = bool(self.part(changes=True)) or migration.log.has_changes

    def _apply(self, plan_id: str | None, packed: str) -> None:
        """Apply a plan once. A double click's second request gets the same result."""
        annotations = IAnnotations(self.context)
        if not plan_id or plan_id not in annotations.get(RESULT_KEY, {}):
            lines = run.Migration(uploads.unpack(packed), apply=True).lines()
            # As plain tuples, which can be read without this package
            result = {plan_id: [tuple(line) for line in lines]}
            annotations[RESULT_KEY] = PersistentMapping(result)
        self.lines = annotations[RESULT_KEY][plan_id]
        self.applied = True

    def _upgrade(self) -> None:
        run.require_addon()
        file = uploads.uploaded_sitemap(self.request)
        self.upgraded = fileupgrade.upgrade_from_site(file, self.request)
        self.filled_in = fileupgrade.count_filled_in(file, self.upgraded)
        files = self.upgraded.files(SITEMAP_NAME)
        self.file_name, content = SITEMAP_NAME, files[SITEMAP_NAME]
        if len(files) > 1:
            self.file_name, content = "news-sitemap.zip", _zipped(files)
        self.download = b64encode(content).decode()


def _zipped(files: dict[str, bytes]) -> bytes:
    data = BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()
