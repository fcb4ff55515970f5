"""Every remedy in Classic UI, followed as every role that can see it."""

from DateTime import DateTime
from datetime import timedelta
from lxml import html
from plone import api
from plone.locking.interfaces import ILockable
from tests import remedies
from tests.newsroom import CONTENT_ONLY
from tests.newsroom import MANAGER
from tests.routes import as_typed

import pytest
import transaction


def note_of(newsroom, path, code, auth):
    status = newsroom.status(path, auth=auth)
    notes = status["reasons"] + status["advice"]
    return next((note for note in notes if note["code"] == code), None)


def follow(newsroom, url, field, value, auth):
    """Open a link, and save the form with one field changed."""
    url, _, fragment = url.partition("#")
    page = newsroom.page(url, auth=auth, allow_redirects=False, **CONTENT_ONLY)
    if field == "state":
        assert page.xpath("//input[@name='workflow_action'][@value=$v]", v=value)
        (button,) = page.xpath("//@name[contains(., 'Publish')]")
        changes = {"workflow_action": value}
    else:
        assert fragment == f"field-{field}"
        names = page.xpath("//@data-fieldname")
        (name,) = (name for name in names if name.endswith(f".{field}"))
        value = as_typed(DateTime(value())) if callable(value) else value
        is_ticked = bool(page.xpath("//input[@name=$name]", name=f"{name}:list"))
        changes = {f"{name}:list": value or []} if is_ticked else {name: value or ""}
        button = "form.buttons.save"
    response = newsroom.submit(url, button, changes, auth=auth)
    assert response.ok
    assert not html.fromstring(response.text).xpath(
        "//*[@class='invalid-feedback']/text()"
    )


def ask(newsroom, note):
    """Return the login of a member who has only the role that a note names."""
    (role,) = (
        role
        for ending, role in remedies.NAMED_ROLES.items()
        if note["message"].endswith(ending)
    )
    name, password = f"asked-{role.lower().replace(' ', '-')}", "a-long-secret"
    if api.user.get(name) is None:
        api.user.create(f"{name}@example.org", name, password, roles=("Member", role))
    return name, password


@pytest.mark.parametrize("name", remedies.SITUATIONS)
@pytest.mark.slow
def test_every_remedy_works_for_whoever_gets_it(newsroom, name):
    def rest(method, path, **body):
        newsroom.rest(path, method, json=body).raise_for_status()

    situation, path, have_acted = remedies.SITUATIONS[name], None, set()
    for viewer, roles in remedies.VIEWERS.items():
        if path is None or situation.submitters:
            path = situation.make(remedies.Stage(rest, f"for-{viewer}", "Folder"))
        auth = newsroom.user(*roles)
        note = note_of(newsroom, path, situation.code, auth)
        assert bool(note["link"]) == (viewer in situation.linked), viewer
        if not note["link"] and "needs approval" in note["message"]:
            # Whom to ask is said once, in the note on its state.
            assert "ask" not in note["message"]
            note = note_of(newsroom, path, "state", auth)
        assert ("To change this, ask" in note["message"]) != bool(note["link"])
        if viewer in situation.submitters:
            assert note["link"]["label"] == "Submit it for publication"
            follow(newsroom, note["link"]["url"], "state", "submit", auth)
            note = note_of(newsroom, path, situation.code, auth)
        if not note["link"]:
            auth = ask(newsroom, note)
            note = note_of(newsroom, path, situation.code, auth)
        assert note["link"]["label"] != "Edit"
        if auth not in have_acted:
            follow(
                newsroom, note["link"]["url"], situation.field, situation.value, auth
            )
            assert note_of(newsroom, path, situation.code, auth) is None, viewer
            have_acted.add(auth)
            path = None


def test_a_state_that_takes_two_steps_is_within_reach(newsroom):
    workflows = newsroom.portal.portal_workflow
    workflows.setChainForPortalTypes(["News Item"], "intranet_workflow")
    api.content.transition(newsroom.draft("a"), "hide")
    (note,) = newsroom.status("a")["reasons"]
    assert note["link"]["url"].endswith("/a/content_status_history#workflow_action")
    author = newsroom.user("Owner")
    for transition in ("show_internally", "submit"):
        (note,) = newsroom.status("a", auth=author)["reasons"]
        assert note["link"]["label"] == "Submit it for publication"
        follow(newsroom, note["link"]["url"], "state", transition, author)
    for transition in ("publish_internally", "publish_externally"):
        (note,) = newsroom.status("a", auth=author)["reasons"]
        assert note["message"].endswith("ask a reviewer.")
        reviewer = ask(newsroom, note)
        (note,) = newsroom.status("a", auth=reviewer)["reasons"]
        follow(newsroom, note["link"]["url"], "state", transition, reviewer)
    assert newsroom.listed() == ["a"]


def test_a_reviewer_who_cannot_open_the_draft_is_not_named(newsroom):
    workflow = newsroom.portal.portal_workflow.simple_publication_workflow
    workflow.states.private.transitions = ("publish",)
    newsroom.draft("a")
    (note,) = newsroom.status("a", auth=newsroom.user("Owner"))["reasons"]
    assert note["message"].endswith("ask a site administrator.")
    assert note_of(newsroom, "a", "state", ask(newsroom, note))["link"]


def test_a_public_state_without_a_way_on_leads_to_the_settings(newsroom):
    newsroom.configure(published_states=["pending"])
    workflow = newsroom.portal.portal_workflow.simple_publication_workflow
    workflow.states.published.transitions = ()
    newsroom.publish("a")
    (note,) = newsroom.status("a")["reasons"]
    assert note["link"]["url"].endswith("#field-published_states")


def test_an_article_without_a_workflow_leads_to_its_private_folder(newsroom):
    newsroom.portal.portal_workflow.setChainForPortalTypes(["News Item"], ())
    newsroom.draft("a", newsroom.draft("desk", portal_type="Folder"))
    editor = newsroom.user("Editor")
    (note,) = newsroom.status("desk/a", auth=editor)["reasons"]
    assert note["link"]["label"] == "Submit the folder for publication"
    follow(newsroom, note["link"]["url"], "state", "submit", editor)
    (note,) = newsroom.status("desk/a", auth=editor)["reasons"]
    assert note["message"].endswith("ask a reviewer.")
    assert note_of(newsroom, "desk/a", "private", ask(newsroom, note))["link"]
    auth = newsroom.user("Site Administrator")
    (note,) = newsroom.status("desk/a", auth=auth)["reasons"]
    follow(newsroom, note["link"]["url"], "state", "publish", auth)
    assert newsroom.listed() == ["desk/a"]


def test_no_link_leads_to_a_field_that_the_form_lacks(newsroom):
    newsroom.publish("a", seo_noindex=True)
    for role, ending in [("Editor", "Manager role."), ("Manager", "noindex.")]:
        (note,) = newsroom.status("a", auth=newsroom.user(role))["reasons"]
        assert note["link"] is None
        assert note["message"].endswith(ending)


def test_on_volto_the_link_opens_the_state_control(newsroom):
    newsroom.install("plone.volto:default")
    newsroom.draft("a")
    (note,) = newsroom.status("a")["reasons"]
    assert note["link"]["url"] == f"{newsroom.url}/a#state"


@pytest.mark.parametrize(
    ("chain", "transition", "days", "is_open"),
    [
        ("simple_publication_workflow", "publish", 3, True),
        ("simple_publication_workflow", "publish", -1, False),
        ("simple_publication_workflow", "submit", 3, False),
        ("plone_workflow", "submit", 3, True),
    ],
)
def test_an_embargo_that_keeps_nobody_out(newsroom, chain, transition, days, is_open):
    newsroom.portal.portal_workflow.setChainForPortalTypes(["News Item"], chain)
    article = newsroom.draft("a", effective_date=DateTime() + days)
    api.content.transition(article, transition)
    author = newsroom.user("Owner")
    note = note_of(newsroom, "a", "embargo_open", author)
    assert bool(note) is is_open
    if is_open:
        assert newsroom.request("a", allow_redirects=False).status_code == 200
        shown = newsroom.text("a/@@news-sitemap-status", "advice", auth=author)
        assert "Anyone who has its address can read it already" in shown
        if note["link"] is None:
            note = note_of(newsroom, "a", "embargo_open", ask(newsroom, note))
        assert note["link"]["label"] == "Make it private"


def test_the_link_of_an_open_embargo_closes_it(newsroom):
    newsroom.publish("a", effective_date=DateTime() + 3)
    author = newsroom.user("Owner")
    note = note_of(newsroom, "a", "embargo_open", author)
    follow(newsroom, note["link"]["url"], "state", "retract", author)
    assert newsroom.request("a", allow_redirects=False).status_code == 302
    assert note_of(newsroom, "a", "embargo_open", author) is None


@pytest.mark.parametrize(
    ("days_public", "field"), [(None, "title"), (1, "title"), (3, "effective")]
)
def test_an_old_copy_says_what_makes_it_news(newsroom, clock, days_public, field):
    original = newsroom.publish("original")
    transaction.commit()
    clock.shift(timedelta(days=9))
    copy = api.content.copy(original, newsroom.portal, "a")
    if days_public:
        api.content.transition(copy, "publish")
        transaction.commit()
        clock.shift(timedelta(days=days_public))
    old = note_of(newsroom, "original", "too_old", MANAGER)
    assert old["message"].endswith(
        "A new Publishing Date tells Google that it is news."
    )
    assert old["link"]["label"] == "Change the Publishing Date"

    note = note_of(newsroom, "a", "too_old", MANAGER)
    assert note["message"].endswith("Publishing Date tells Google that it is news.")
    assert ("A new title, a new text" in note["message"]) is (field == "title")
    value = "Another story" if field == "title" else lambda: remedies.in_days(-0.5)
    follow(newsroom, note["link"]["url"], field, value, MANAGER)
    if not days_public:
        api.content.transition(copy, "publish")
    assert newsroom.listed() == ["a"]


@pytest.fixture
def approved_late(newsroom, clock):
    """Readers see Monday, when it was submitted. Google has Thursday."""
    article = newsroom.draft("a")
    newsroom.rest("a/@workflow/submit", "POST").raise_for_status()
    clock.shift(timedelta(days=3))
    newsroom.rest("a/@workflow/publish", "POST").raise_for_status()
    return article


def by_button(newsroom, repair, auth):
    page = newsroom.page("a/@@news-sitemap-status", auth=auth)
    (form,) = page.xpath("//form[button/@value=$name]", name=repair)
    data = [*form.form_values(), ("repair", repair)]
    assert "Done." in newsroom.request(form.action, "POST", auth=auth, data=data).text


def by_rest(newsroom, repair, auth):
    body = {"repair": repair}
    response = newsroom.rest("a/@news-sitemap-repair", "POST", auth, json=body)
    assert response.status_code == 204


@pytest.mark.parametrize("press", [by_button, by_rest])
@pytest.mark.parametrize(
    ("repair", "day"),
    [("show_google_date", "2027-03-04"), ("take_publishing_date", "2027-03-01")],
)
def test_each_button_makes_the_dates_agree(newsroom, approved_late, press, repair, day):
    before, auth = newsroom.status("a")["published"], newsroom.user("Editor")
    press(newsroom, repair, auth)
    status = newsroom.status("a")
    assert status["published"][:10] == approved_late.effective().ISO8601()[:10] == day
    assert (status["published"] == before) == (repair == "show_google_date")
    assert bool(newsroom.listed()) == (repair == "show_google_date")
    assert note_of(newsroom, "a", "date_differs", auth) is None


def test_the_buttons_are_only_for_whoever_may_edit_now(newsroom, approved_late):
    def attempt(auth, repair="show_google_date"):
        names = [
            r["name"] for r in note_of(newsroom, "a", "date_differs", auth)["repairs"]
        ]
        body = {"repair": repair}
        return names, newsroom.rest(
            "a/@news-sitemap-repair", "POST", auth, json=body
        ).status_code

    reviewer, editor = newsroom.user("Reviewer"), newsroom.user("Editor")
    assert attempt(reviewer) == ([], 401)
    assert attempt(editor, ["x"]) == (["show_google_date", "take_publishing_date"], 400)
    form = {"repair": "show_google_date"}
    forged = newsroom.request("a/@@news-sitemap-status", "POST", auth=editor, data=form)
    assert forged.status_code == 403
    ILockable(approved_late).lock()
    assert attempt(editor) == ([], 400)


def test_without_a_publishing_date_readers_can_get_googles(newsroom, clock):
    api.portal.set_registry_record("plone.display_publication_date_in_byline", True)
    article = newsroom.publish("a")
    before = newsroom.status("a")["published"]
    clock.shift(timedelta(days=1))
    newsroom.edit(article, title="Corrected")
    (repair,) = note_of(newsroom, "a", "date_differs", MANAGER)["repairs"]
    by_rest(newsroom, repair["name"], MANAGER)
    assert newsroom.status("a")["published"] == before
    assert note_of(newsroom, "a", "date_differs", MANAGER) is None


@pytest.mark.parametrize(
    ("repair", "day"),
    [("show_google_date", "2027-03-04"), ("take_publishing_date", "2027-03-01")],
)
def test_the_buttons_work_on_a_copy(newsroom, approved_late, clock, repair, day):
    clock.shift(timedelta(days=1))
    api.content.rename(approved_late, "original")
    copy = api.content.copy(newsroom.portal["original"], newsroom.portal, "a")
    api.content.transition(copy, "publish")
    by_rest(newsroom, repair, MANAGER)
    assert newsroom.status("a")["published"][:10] == day
    assert note_of(newsroom, "a", "date_differs", MANAGER) is None


def labels(newsroom):
    note = note_of(newsroom, "a", "date_differs", MANAGER)
    found = {repair["name"]: repair["label"] for repair in note["repairs"]}
    page = newsroom.page("a/@@news-sitemap-status")
    assert page.xpath("//button[@name='repair']/text()") == list(found.values())
    return found


@pytest.mark.parametrize(
    ("days", "ending", "listed"),
    [(1, "Publishing Date", ["a"]), (3, "take the article out of the sitemap", [])],
)
def test_the_button_warns_if_it_unlists_the_article(
    newsroom, clock, days, ending, listed
):
    newsroom.draft("a")
    newsroom.rest("a/@workflow/submit", "POST").raise_for_status()
    clock.shift(timedelta(days=days))
    newsroom.rest("a/@workflow/publish", "POST").raise_for_status()
    assert labels(newsroom)["take_publishing_date"].endswith(ending)
    by_rest(newsroom, "take_publishing_date", MANAGER)
    assert newsroom.listed() == listed


def test_the_button_warns_if_it_makes_an_old_article_news(newsroom, clock):
    newsroom.publish("a")
    transaction.commit()
    clock.shift(timedelta(days=9))
    # Plone fills in the empty Publishing Date.
    for transition in ("retract", "publish"):
        newsroom.rest(f"a/@workflow/{transition}", "POST").raise_for_status()
    assert labels(newsroom)["take_publishing_date"].endswith("list the article as news")
    by_rest(newsroom, "take_publishing_date", MANAGER)
    assert newsroom.listed() == ["a"]


def test_the_day_for_readers_is_the_one_that_the_byline_prints(newsroom, clock):
    api.portal.set_registry_record("plone.display_publication_date_in_byline", True)
    api.portal.set_registry_record("plone.portal_timezone", "Asia/Tokyo")
    newsroom.draft("a")
    transaction.commit()
    clock.shift(timedelta(hours=3, minutes=1))  # 00:01 in Tokyo, 10:01 on the server
    newsroom.rest("a/@workflow/publish", "POST").raise_for_status()
    assert "Mar 01, 2027" in newsroom.text("a", "section-byline", auth=None, cookies={})
    note = note_of(newsroom, "a", "date_differs", newsroom.user("Editor"))
    assert "readers is 1 March, but Google gets 2 March" in note["message"]
    assert "the server's time zone" in note["message"]
    assert note["repairs"] == []

    administrator = ask(newsroom, note)
    link = note_of(newsroom, "a", "date_differs", administrator)["link"]
    newsroom.page(link["url"], auth=administrator, allow_redirects=False)
    api.portal.set_registry_record("plone.portal_timezone", "America/New_York")
    assert note_of(newsroom, "a", "date_differs", MANAGER) is None


@pytest.mark.parametrize(
    ("submitted", "repair"),
    [
        ("2027-03-01T14:50Z", "take_publishing_date"),  # Before midnight in Tokyo
        ("2027-03-02T04:50Z", "show_google_date"),  # Before midnight on the server
    ],
)
def test_near_midnight_only_the_button_that_helps(newsroom, clock, submitted, repair):
    api.portal.set_registry_record("plone.portal_timezone", "Asia/Tokyo")
    newsroom.draft("a")
    transaction.commit()
    clock.move_to(DateTime(submitted).timeTime())
    newsroom.rest("a/@workflow/submit", "POST").raise_for_status()
    clock.shift(timedelta(minutes=20))
    newsroom.rest("a/@workflow/publish", "POST").raise_for_status()
    assert list(labels(newsroom)) == [repair]
    by_button(newsroom, repair, MANAGER)
    assert note_of(newsroom, "a", "date_differs", MANAGER) is None
