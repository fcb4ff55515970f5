"""Acts on a test site as its staff would, and fetches from it over HTTP."""

from collective.newssitemap.store.record import read_article
from collective.newssitemap.store.trees import Store
from lxml import html
from plone import api
from plone.app.testing import applyProfile
from plone.app.testing import SITE_OWNER_NAME
from plone.app.testing import SITE_OWNER_PASSWORD
from plone.base.utils import get_installer
from tests.schemas import entries
from zope.lifecycleevent import modified

import requests
import transaction


MANAGER = (SITE_OWNER_NAME, SITE_OWNER_PASSWORD)
# Plone then leaves out its toolbar and its frame, which take most of a page's time.
CONTENT_ONLY = {"cookies": {"ajax_load": "1"}}


def revisions(*items):
    """The ids of the transactions that last wrote these items."""
    return [item._p_jar.db().storage.load(item._p_oid)[1] for item in items]


class Newsroom:
    def __init__(self, portal):
        self.portal = portal
        self.url = portal.absolute_url()

    def draft(self, name, folder=None, portal_type="News Item", **fields):
        fields.setdefault("title", name)
        container = self.portal if folder is None else folder
        return api.content.create(container, portal_type, name, **fields)

    def publish(self, name, folder=None, portal_type="News Item", **fields):
        item = self.draft(name, folder, portal_type, **fields)
        api.content.transition(item, "publish")
        return item

    def folder(self, name, folder=None, **fields):
        return self.publish(name, folder, "Folder", **fields)

    def edit(self, item, **fields):
        for name, value in fields.items():
            setattr(item, name, value)
        modified(item)

    def configure(self, **records):
        for name, value in records.items():
            api.portal.set_registry_record(f"collective.newssitemap.{name}", value)

    def install(self, profile="collective.newssitemap:default"):
        applyProfile(self.portal, profile)

    def uninstall(self):
        installer = get_installer(self.portal, self.portal.REQUEST)
        assert installer.uninstall_product("collective.newssitemap")

    def enable_proxy_caching(self):
        self.install("plone.app.caching:default")
        self.install("plone.app.caching:with-caching-proxy")
        switch = "plone.caching.interfaces.ICacheSettings.enabled"
        api.portal.set_registry_record(switch, True)

    def user(self, *roles):
        name = roles[0].lower().replace(" ", "-")
        api.user.create(f"{name}@example.org", name, "a-long-secret", roles=roles)
        return name, "a-long-secret"

    def request(self, path, method="GET", **options):
        transaction.commit()
        url = path if "://" in path else f"{self.url}/{path}"
        with requests.Session() as session:
            session.trust_env = False  # No proxy is needed for loopback.
            response = session.request(method, url, timeout=60, **options)
        transaction.begin()
        # The server may have changed what the registry remembers on our request.
        self.portal.REQUEST.other.pop("_plone_registry_cache", None)
        return response

    def rest(self, path, method="GET", auth=MANAGER, **options):
        headers = {"Accept": "application/json"}
        return self.request(path, method, auth=auth, headers=headers, **options)

    def page(self, path, auth=MANAGER, **options):
        response = self.request(path, auth=auth, **options)
        assert response.status_code == 200, response.text
        return html.fromstring(response.text)

    def submit(self, path, button, fields=(), **options):
        """Send a page's form as a browser would, with some fields changed."""
        options = CONTENT_ONLY | options
        page = self.page(path, **options)
        (form,) = page.xpath(f"//form[.//*[@name='{button}']]")
        changed = dict(fields)
        data = [(k, v) for k, v in form.form_values() if k not in changed]
        data += [*changed.items(), (button, "1")]
        return self.request(
            form.action, "POST", data=data, **{"auth": MANAGER, **options}
        )

    def text(self, path, element_id, **options):
        element = self.page(path, **CONTENT_ONLY | options).get_element_by_id(
            element_id
        )
        return " ".join(element.text_content().split())

    def status(self, path, **options):
        response = self.rest(f"{path}/@news-sitemap-status", **options)
        assert response.status_code == 200, response.text
        return response.json()

    def token(self):
        return self.request("@@authenticator/token", auth=MANAGER).text

    def pad(self, model, paths):
        """The sitemap reads only the catalog, and real copies would take minutes."""
        transaction.commit()
        catalog, record = self.portal.portal_catalog, read_article(model)
        for path in map("/plone/{}".format, paths):
            catalog.catalog_object(model, path, ["allowedRolesAndUsers"])
            stored = record.dump(), record.published, catalog.getrid(path)
            Store.of(self.portal).set_article(path, *stored)

    def virtual(self, host, root=""):
        """The backend address that a proxy would use for https://host."""
        server = self.url.rpartition("/")[0]
        return f"{server}/VirtualHostBase/https/{host}:443/plone{root}/VirtualHostRoot"

    def sitemap(self, base=None, name="news-sitemap.xml", **options):
        response = self.request(f"{base}/{name}" if base else name, **options)
        assert response.status_code == 200, response.text
        return entries(response.content)

    def listed(self, base=None, **options):
        """The articles' addresses, relative to the site where they lie on it."""
        found = self.sitemap(base, **options).items()
        return [
            loc.removeprefix(f"{self.url}/") for loc, tags in found if "title" in tags
        ]

    def entry(self, item):
        return self.sitemap()[item.absolute_url()]
