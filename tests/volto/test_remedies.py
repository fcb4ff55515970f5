"""Every remedy on Volto, followed as every role that can see it."""

from datetime import datetime
from playwright.sync_api import expect
from tests import remedies
from tests.volto.screens import expect_cursor_in
from tests.volto.screens import inspect_at_both_widths
from uuid import uuid4

import pytest


STATUS = "/controlpanel/news-sitemap/status"
# What Volto calls the choices that the situations name
LABELS = {
    "publish": "Publish",
    "submit": "Submit for publication",
    "published": "[published]",
}


@pytest.fixture(scope="module")
def tokens(demo):
    return {viewer: demo.token(*roles) for viewer, roles in remedies.VIEWERS.items()}


def new_stage(site):
    stage = remedies.Stage(site.rest, uuid4().hex[:6], "Document")
    site.added.append(stage.folder)
    return stage


def note_of(site, path, code, token):
    status = site.rest("GET", f"{path}/@news-sitemap-status", token=token)
    notes = status["reasons"] + status["advice"]
    return next((note for note in notes if note["code"] == code), None)


def open_as(site, page, token, path):
    page.context.add_cookies([{"name": "auth_token", "value": token, "url": site.url}])
    page.goto(path)


def enter(page, name, value):
    """Change the field that has the cursor, as its widget requires."""
    field, keyboard = page.locator(f".field-wrapper-{name}"), page.keyboard
    if value is False:
        keyboard.press("Space")
    elif value is None:
        field.get_by_role("button", name="Clear date").click()
    elif callable(value):
        page.locator(":focus").fill(f"{datetime.fromisoformat(value()):%m/%d/%Y}")
    elif field.locator("textarea").count():
        page.locator(":focus").fill(value or "")
    else:
        keyboard.press("Backspace")
        for choice in value:
            keyboard.type(LABELS.get(choice, choice))
            field.locator(".react-select__option").first.click()


def mend(page, field, value):
    """Make the change on the screen that a link has opened, and save it."""
    with page.expect_response(is_the_change) as saved:
        if field == "state":
            expect_cursor_in(page, "state-select")
            page.locator(".state-select .react-select__control").click()
            page.get_by_text(LABELS[value], exact=True).click()
        else:
            expect_cursor_in(page, field)
            enter(page, field, value)
            page.get_by_role("button", name="Save").click()
    assert saved.value.ok


def is_the_change(response):
    return response.request.method == "PATCH" or "/@workflow/" in response.url


@pytest.mark.parametrize("name", remedies.SITUATIONS)
def test_every_remedy_works_for_whoever_gets_it(site, browse, tokens, name):
    situation, path = remedies.SITUATIONS[name], None
    page = browse(site, "/robots.txt")
    for viewer, token in tokens.items():
        path = path or situation.make(new_stage(site))
        note = note_of(site, path, situation.code, token)
        open_as(site, page, token, f"{path}/news-sitemap-status")
        shown = page.locator(".remedy", has_text=note["message"])
        expect(shown).to_be_visible()
        link = shown.get_by_role("link")
        assert link.count() == (viewer in situation.linked), viewer
        if viewer in situation.submitters:
            link.click()
            mend(page, "state", "submit")
            note = note_of(site, path, situation.code, token)
            assert note["message"].endswith("ask a reviewer.")
            path = None
        elif viewer in situation.linked:
            link.click()
            mend(page, situation.field, situation.value)
            assert note_of(site, path, situation.code, token) is None, viewer
            path = None


def reworked_copy(stage, days=-1.5):
    """It is new to Google, but has its original's Publishing Date."""
    original = stage.article(effective=remedies.in_days(days))
    (copied,) = stage.rest("POST", f"{stage.folder}/@copy", source=f"/{original}")
    path = f"{stage.folder}/{copied['target'].rpartition('/')[2]}"
    stage.rest("PATCH", path, title="Another story")
    stage.rest("POST", f"{path}/@workflow/publish")
    return path


@pytest.mark.parametrize(
    ("button", "kept"),
    [
        ("Show readers Google's date", "published"),
        ("Give Google the Publishing Date", "effective"),
    ],
)
def test_a_button_makes_the_dates_agree(site, browse, tokens, button, kept):
    def days(path):
        published = site.rest("GET", f"{path}/@news-sitemap-status")["published"]
        effective = site.rest("GET", path)["effective"]
        return {"published": published[:10], "effective": effective[:10]}

    page, path = browse(site, "/robots.txt"), None
    for viewer, token in tokens.items():
        path = path or reworked_copy(new_stage(site))
        before = days(path)
        open_as(site, page, token, f"{path}/news-sitemap-status")
        note = page.locator(".remedy", has_text="The date for readers")
        expect(note).to_be_visible()
        assert note.get_by_role("button").count() == 2 * (viewer in remedies.EDITORS)
        if viewer == "author":
            inspect_at_both_widths(page, "dates")
        if viewer in remedies.EDITORS:
            note.get_by_role("button", name=button).click()
            expect(note).to_have_count(0)
            expect(page.locator("#news-sitemap :focus")).to_be_visible()
            assert set(days(path).values()) == {before[kept]}
            path = None


def test_a_long_label_fits_a_phone(site, browse):
    path = reworked_copy(new_stage(site), days=-5)
    page = browse(site, f"{path}/news-sitemap-status", "Editor")
    button = page.get_by_role("button", name="Give Google the Publishing Date")
    expect(button).to_contain_text("sitemap")
    inspect_at_both_widths(page, "dates-warning")


def test_the_notes_on_a_draft_and_an_embargo(site, browse):
    draft = site.add("draft", title="A draft")
    embargo = site.publish("embargo", effective=remedies.in_days(1))
    for name, path in {"draft": draft, "embargo": embargo}.items():
        page = browse(site, f"{path}/news-sitemap-status", "Editor")
        status = site.rest("GET", f"{path}/@news-sitemap-status")
        notes = status["reasons"] + status["advice"]
        expect(page.locator(".remedy")).to_have_count(len(notes))
        inspect_at_both_widths(page, name)


def with_a_deleted_folder(stage):
    folder = stage.add(stage.folder, "press", "Document")
    stage.rest("PATCH", remedies.SETTINGS, only_folders=[f"/{folder}"])
    stage.rest("DELETE", folder)


def with_a_section_on_another_host(stage):
    stage.rest("PATCH", stage.folder, news_section_public_url="https://sport.test")


def without_the_tab(stage):
    behavior = {"collective.newssitemap.article": False}
    stage.rest("PATCH", "@controlpanels/dexterity-types/News Item", **behavior)


# From a check to what makes it fail, and to the field and the value that mend it.
# Without those, its button does.
CHECKS = {
    "nothing_chosen": (
        lambda stage: stage.rest("PATCH", remedies.SETTINGS, published_states=[]),
        ("published_states", ["published"]),
    ),
    "folders": (with_a_deleted_folder, ("only_folders", [])),
    "robots_blocked": (
        remedies.SITUATIONS["blocked by robots.txt"].make,
        ("robots_txt", "User-agent: *"),
    ),
    "robots_sitemap": (with_a_section_on_another_host, None),
    "missing_tab": (without_the_tab, None),
}


@pytest.mark.parametrize("viewer", sorted(remedies.ADMINISTRATORS))
@pytest.mark.parametrize("name", CHECKS)
def test_the_remedy_of_a_check_works_at_once(site, browse, tokens, name, viewer):
    make, change = CHECKS[name]
    make(new_stage(site))
    page = browse(site, "/robots.txt")
    open_as(site, page, tokens[viewer], STATUS)
    check = page.locator(f"#check-{name}")
    check.get_by_role("link" if change else "button").click()
    if change:
        mend(page, *change)
        expect(page.get_by_text("Changes saved")).to_be_visible()
        page.goto(STATUS)
    page.locator("#health").wait_for()
    expect(check).to_have_count(0)
