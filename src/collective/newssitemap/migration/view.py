"""The Migration page in Site Setup."""

from base64 import b64encode
from collective.newssitemap.i18n import _
from collective.newssitemap.migration import uploads
from collective.newssitemap.migration.confirmation import apply_once
from collective.newssitemap.migration.confirmation import pack
from collective.newssitemap.migration.confirmation import Report
from collective.newssitemap.migration.confirmation import report_of
from collective.newssitemap.migration.fileupgrade import upgrade_from_site
from collective.newssitemap.migration.run import Migration
from collective.newssitemap.migration.run import require_addon
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.tools.convert.upgrade import Upgrade
from collective.newssitemap.tools.messages import Text
from collective.newssitemap.tools.messages import UnusableInput
from io import BytesIO
from plone.protect import CheckAuthenticator
from Products.Five.browser import BrowserView
from uuid import uuid4
from zipfile import ZIP_DEFLATED
from zipfile import ZipFile


class MigrationPage(BrowserView):
    """Shows a plan, applies it, or upgrades a sitemap file."""

    max_mb, max_files = uploads.MAX_MB, uploads.MAX_FILES
    too_large, too_many = uploads.TOO_LARGE, uploads.TOO_MANY

    error = ""
    report: Report | None = None
    applied = False
    upgraded: Upgrade | None = None

    def __call__(self) -> str:
        """Do what the button asks for, and render the page."""
        form = self.request.form
        if self.request.method == "POST":
            CheckAuthenticator(self.request)
            try:
                if "upgrade" in form:
                    self._upgrade()
                elif "apply" in form:
                    packed = "".join(form.get("carried", ""))
                    self.report = apply_once(form.get("plan_id", ""), packed)
                    self.applied = True
                else:
                    self._plan()
            except UnusableInput as error:
                self.error = self.translatable(error.args[0])
        return self.index()

    def translatable(self, text: str) -> str:
        """A sentence of the tools, as a message that the template translates."""
        return (
            _(text.template, mapping=text.mapping) if isinstance(text, Text) else text
        )

    def _plan(self) -> None:
        items = uploads.uploaded_export(self.request)
        migration = Migration(lambda: items)
        if not items and not migration.leftovers:
            raise UnusableInput(
                _(
                    "Choose the files of an export. This site has no broken Sitemap "
                    "objects that could be read instead."
                )
            )
        self.report = report_of(migration.run(apply=False))
        self.plan_id, self.carried = uuid4().hex, pack(migration.old.items())

    def _upgrade(self) -> None:
        require_addon()
        file = uploads.uploaded_sitemap(self.request)
        self.upgraded = upgrade_from_site(file, self.request)
        files = self.upgraded.files(SITEMAP_NAME)
        self.file_name, content = SITEMAP_NAME, files[SITEMAP_NAME]
        if len(files) > 1:
            self.file_name, content = "news-sitemap.zip", _zipped(files)
        self.download = (
            f"data:application/octet-stream;base64,{b64encode(content).decode()}"
        )


def _zipped(files: dict[str, bytes]) -> bytes:
    with ZipFile(archive := BytesIO(), "w", ZIP_DEFLATED) as zip_file:
        for name, content in files.items():
            zip_file.writestr(name, content)
    return archive.getvalue()
