from base64 import b64decode
from base64 import b64encode
from collective.newssitemap.i18n import _
from collective.newssitemap.migration.run import Migration
from collective.newssitemap.migration.sitetitles import upgrade_from_site
from collective.newssitemap.migration.steps import Attention
from collective.newssitemap.migration.steps import fill
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.tools.export.items import OldItem
from collective.newssitemap.tools.export.items import read_upload
from collective.newssitemap.tools.messages import Text
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading.parsing import unpack
from collective.newssitemap.tools.reading.sitemap import read
from io import BytesIO
from plone.protect import CheckAuthenticator
from Products.Five.browser import BrowserView
from zipfile import ZIP_DEFLATED
from zipfile import ZipFile
from zope.i18nmessageid import Message

import gzip
import json


# The essentials of a larger export would not fit in Zope's limit for form fields.
UPLOAD_LIMIT_MB = 20


class MigrationPage(BrowserView):
    upload_limit = UPLOAD_LIMIT_MB
    error = upgraded = changes = None

    def __call__(self) -> str:
        if self.request.method == "POST":
            CheckAuthenticator(self.request)
            try:
                if "upgrade" in self.request.form:
                    self._upgrade()
                else:
                    self._migrate(apply="apply" in self.request.form)
            except UnusableInput as error:
                self.error = self.translatable(error.args[0])
        return self.index()

    def translatable(self, text: str) -> Message:
        return (
            _(text.template, mapping=text.mapping) if isinstance(text, Text) else text
        )

    def _upgrade(self) -> None:
        uploads = self._uploads("sitemap")
        if not uploads:
            raise UnusableInput(_("Choose a sitemap file."))
        self.upgraded = upgrade_from_site(read(uploads[0][1]), self.request)
        files = self.upgraded.files(SITEMAP_NAME)
        self.file_name, content = SITEMAP_NAME, files[SITEMAP_NAME]
        if len(files) > 1:
            self.file_name, content = "news-sitemap.zip", _zipped(files)
        self.download = (
            f"data:application/octet-stream;base64,{b64encode(content).decode()}"
        )

    def _migrate(self, apply: bool) -> None:
        # The plan's page carries the export's essentials, so that the server keeps
        # nothing between the two steps, and any instance can take the second.
        if carried := self.request.form.get("carried"):
            items = _carried_items(carried)
        else:
            uploads = self._uploads("export")
            items = [
                i for name, data in uploads for i in read_upload(BytesIO(data), name)
            ]
        essentials = json.dumps(
            [item._replace(title="") for item in items], default=str
        )
        self.carried = b64encode(gzip.compress(essentials.encode())).decode()

        migration = Migration((lambda: items) if items else None)
        steps = list(migration.steps(migration.old.items(), apply))
        self.applied = apply
        self.remarks = [step for step in steps if isinstance(step, Attention)]
        self.changes = [step for step in steps if not isinstance(step, Attention)]

    def _uploads(self, field: str) -> list[tuple[str, bytes]]:
        room, uploads = UPLOAD_LIMIT_MB * 2**20, []
        for file in filter(None, self.request.form.get(field, ())):
            data = file.read(room + 1)
            room -= len(data)
            if room < 0:
                message = _(
                    "Uploads may have ${limit} MB. "
                    "For more, use the news-sitemap command."
                )
                raise UnusableInput(fill(message, limit=UPLOAD_LIMIT_MB))
            uploads.append((file.filename, data))
        return uploads


def _carried_items(carried: str) -> list[OldItem]:
    try:
        return [OldItem(*each) for each in json.loads(unpack(b64decode(carried)))]
    except (UnusableInput, ValueError):
        message = _("The plan arrived damaged. Upload the export again.")
        raise UnusableInput(message) from None


def _zipped(files: dict[str, bytes]) -> bytes:
    with ZipFile(archive := BytesIO(), "w", ZIP_DEFLATED) as zip_file:
        for name, content in files.items():
            zip_file.writestr(name, content)
    return archive.getvalue()
