from pathlib import Path
from setuptools import find_namespace_packages
from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithCatalogs(build_py):
    """Compile the translations, so that a site needs no write access to do it."""

    def run(self):
        from pythongettext.msgfmt import Msgfmt

        for catalog in Path("src").rglob("*.po"):
            catalog.with_suffix(".mo").write_bytes(Msgfmt(str(catalog)).get())
        super().run()


setup(
    name="collective.newssitemap",
    version="1.0.0a3",
    description="Google News sitemaps for Plone 6",
    long_description=Path("README.rst").read_text(encoding="utf-8"),
    long_description_content_type="text/x-rst",
    license="GPL-2.0-only",
    keywords="Plone Google News sitemap IndexNow",
    classifiers=[
        "Environment :: Web Environment",
        "Framework :: Plone",
        "Framework :: Plone :: Addon",
        "Framework :: Plone :: 6.0",
        "Framework :: Plone :: 6.1",
        "Framework :: Plone :: 6.2",
        "Programming Language :: Python :: 3.10",
        "Programming Language :: Python :: 3.11",
        "Programming Language :: Python :: 3.12",
        "Programming Language :: Python :: 3.13",
        "Programming Language :: Python :: 3.14",
    ],
    packages=find_namespace_packages("src", include=["collective.*"]),
    package_dir={"": "src"},
    include_package_data=True,
    package_data={"": ["*.mo"]},
    cmdclass={"build_py": BuildWithCatalogs},
    python_requires=">=3.10",
    # Zope stands also for its own requirements, such as ZODB and zope.interface.
    install_requires=[
        "Products.CMFCore",
        "Products.CMFEditions",
        "Products.CMFPlone>=6.0.13",
        "Products.GenericSetup",
        "Products.ZCatalog",
        "WebOb",
        "Zope",
        "beautifulsoup4",
        "cachetools",
        "click",
        "filelock",
        "lxml",
        "persistent",
        "plone.api",
        "plone.app.content",
        "plone.app.contenttypes",
        "plone.app.dexterity",
        "plone.app.layout",
        "plone.app.redirector",
        "plone.app.registry",
        "plone.app.textfield",
        "plone.autoform",
        "plone.base",
        "plone.batching",
        "plone.behavior",
        "plone.dexterity",
        "plone.formwidget.namedfile",
        "plone.i18n",
        "plone.locking",
        "plone.namedfile",
        "plone.protect",
        "plone.registry",
        "plone.schema",
        "plone.supermodel",
        "plone.transformchain",
        "plone.uuid",
        "plone.z3cform",
        "python-dateutil",
        "repoze.xmliter",
        "requests",
        "urllib3",
        "z3c.form",
        "zc.lockfile",
        "zope.annotation",
    ],
    extras_require={
        "google": ["google-auth"],
        "test": [
            "PyJWT",
            "collective.behavior.seo",
            "collective.exportimport",
            "collective.lineage",
            "cryptography",
            "google-api-python-client",
            "google-auth",
            "hypothesis",
            "jsonschema",
            "kitconcept.seo",
            "plone.app.caching",
            "plone.app.iterate",
            "plone.app.multilingual",
            "plone.app.testing",
            "plone.cachepurging",
            "plone.exportimport",
            "plone.restapi",
            "plone.volto",
            "protego",
            "pytest",
            "pytest-plone>=1.1",
            "pytest-xdist",
            "setuptools<81",  # For collective.exportimport
            "time-machine",
            "z3c.caching",
        ],
        "dev": [
            "RelStorage",
            "ZEO",
            "axe-playwright-python",
            "i18ndude",
            "import-linter",
            "mypy",
            "playwright",
            "plone.recipe.zope2instance",
            "psutil",
            "psycopg2-binary",
            "ruff",
            "types-lxml",
            "types-requests",
            "zc.buildout",
            "zpretty",
        ],
    },
    entry_points={
        "console_scripts": ["news-sitemap = collective.newssitemap.cli:main"],
        # Plone 6.0.13 would take the module's name from the normalized project name.
        "plone.autoinclude.plugin": [
            "target = plone",
            "module = collective.newssitemap",
        ],
    },
)
