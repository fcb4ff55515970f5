"""An administrator's way through the control panel."""

from playwright.sync_api import expect
from tests.volto.screens import expect_cursor_in
from tests.volto.screens import inspect_at_both_widths
from tests.volto.sites import PANEL

import pytest
import re


SETTINGS = "/controlpanel/news-sitemap"
STATUS = f"{SETTINGS}/status"
ROLE = "Site Administrator"


def open_tab(page, name):
    page.locator(".formtabs").get_by_text(name).click()


def save(page):
    page.get_by_role("button", name="Save").click()


def save_successfully(page):
    message = page.get_by_text("Changes saved.")
    expect(message).to_have_count(0)
    save(page)
    message.click()


def tab_to(page, selector):
    for _ in range(5):
        page.keyboard.press("Tab")
        if page.locator(f"{selector}:focus-within").count():
            return
    pytest.fail(f"The Tab key does not reach {selector}.")


def search(page, title):
    page.get_by_role("searchbox", name="Search by title").fill(title)
    page.keyboard.press("Enter")


def test_site_setup_leads_to_the_settings_which_reach_the_sitemap(site, browse):
    page = browse(site, "/controlpanel", "Manager")
    page.get_by_role("link", name="News sitemap").click()
    page.get_by_label("Publication name").fill("The Quay Times")
    save(page)
    expect(page.get_by_text("Changes saved.")).to_be_visible()
    address = page.locator("#sitemaps a").get_attribute("href")
    assert ">The Quay Times<" in page.request.get(address).text()


def test_the_keyboard_reaches_each_field(site, browse):
    page = browse(site, SETTINGS, ROLE)
    for fieldset in site.rest("GET", PANEL)["schema"]["fieldsets"]:
        page.get_by_role("link", name="Status").focus()
        tab_to(page, f".formtabs :text-is('{fieldset['title']}')")
        page.keyboard.press("Enter")
        page.locator(f".field-wrapper-{fieldset['fields'][-1]}").wait_for()
        for name in fieldset["fields"]:
            tab_to(page, f".field-wrapper-{name}")


def test_what_is_typed_into_a_list_is_saved(site, browse):
    page = browse(site, SETTINGS, ROLE)
    open_tab(page, "Articles")
    page.get_by_label("Only these folders").press_sequentially("/press")
    page.get_by_label("Excluded Tags").press_sequentially(" Paid for\n\nAdvert ")
    open_tab(page, "Publication")
    save_successfully(page)
    assert site.settings()["only_folders"] == ["/press"]
    assert site.settings()["excluded_tags"] == ["Paid for", "Advert"]
    open_tab(page, "Articles")
    expect(page.get_by_label("Excluded Tags")).to_have_value("Paid for\nAdvert")
    page.get_by_label("Only these folders").clear()
    save_successfully(page)
    assert site.settings()["only_folders"] == []


def test_an_agency_is_saved_without_enter(site, browse):
    page = browse(site, f"{SETTINGS}#field-agencies", ROLE)
    expect_cursor_in(page, "agencies")
    page.keyboard.type("Reuters\nDeutsche Presse-Agentur")
    save_successfully(page)
    assert site.settings()["agencies"] == ["Reuters", "Deutsche Presse-Agentur"]


@pytest.mark.parametrize("name", ["agencies", "excluded_tags", "verification_files"])
def test_enter_after_the_last_line_sends_no_empty_entry(site, browse, name):
    page = browse(site, f"{SETTINGS}#field-{name}", ROLE)
    expect_cursor_in(page, name)
    page.keyboard.type("google0123abcd.html\n \n")
    with page.expect_request(lambda request: request.method == "PATCH") as sent:
        save_successfully(page)
    assert sent.value.post_data_json == {name: ["google0123abcd.html"]}


def test_each_kind_of_field_is_saved_and_the_others_are_left_alone(site, browse):
    site.configure(publication_name="The Quay Times", publication_language="de")
    page = browse(site, SETTINGS, ROLE)
    site.configure(excluded_tags=["Set meanwhile"])
    page.get_by_label("Publication name").clear()
    page.locator("#field-publication_language input").first.press("Backspace")
    for name, typed in [("genres", "Satire\nBlog:\n"), ("access", "Subscr\n")]:
        page.locator(f"#field-default_{name} input").first.focus()
        page.keyboard.type(typed)
    open_tab(page, "Articles")
    page.get_by_text("Let Google show large pictures").click()
    save_successfully(page)
    saved = site.settings()
    assert (saved["publication_name"], saved["publication_language"]) == (None, None)
    assert [genre["token"] for genre in saved["default_genres"]] == ["Satire", "Blog"]
    assert saved["default_access"]["token"] == "Subscription"
    assert saved["large_image_preview"] is False
    assert saved["excluded_tags"] == ["Set meanwhile"]


def test_an_emptied_field_that_needs_a_value_is_refused(site, browse):
    page = browse(site, SETTINGS, ROLE)
    page.locator("#field-default_access input").first.press("Backspace")
    save(page)
    field = page.locator(".field-wrapper-default_access")
    expect(field.locator(".form-error-label")).to_be_in_viewport()


@pytest.mark.parametrize("way_out", ["Status", "Back", "news-sitemap.xml"])
def test_a_change_is_not_lost_without_a_question(site, browse, way_out):
    page = browse(site, SETTINGS, ROLE)
    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog), dialog.dismiss()))
    field = page.get_by_label("Publication name")
    field.press_sequentially("Quay")
    link = page.get_by_role("link", name=way_out)
    with page.expect_event("dialog"):
        link.click(no_wait_after=True)
    expect(field).to_have_value("Quay")
    save_successfully(page)
    link.click()
    expect(field).to_have_count(0)
    assert len(questions) == 1


@pytest.mark.parametrize("width", [1280, 390])
def test_a_link_leads_to_the_setting_that_it_names(site, browse, width):
    page = browse(site, "/", ROLE, width=width)
    for path, name in [
        (SETTINGS, "only_folders"),
        ("/controlpanel/site", "robots_txt"),
        (SETTINGS, "published_states"),
        (SETTINGS, "indexnow_key"),
    ]:
        page.goto(f"{path}#field-{name}", wait_until="networkidle")
        expect_cursor_in(page, name)


def test_a_key_is_generated_and_never_replaced(site, browse):
    page = browse(site, SETTINGS, ROLE)
    open_tab(page, "Search engines")
    field = page.get_by_label("IndexNow key")
    button = page.get_by_role("button", name="Generate a key")
    field.fill("typed-by-hand")
    expect(button).to_be_disabled()
    field.clear()
    button.click()
    expect(field).to_have_value(re.compile("^[0-9a-f]{32}$"))
    key = field.input_value()
    page.get_by_label("verification files").fill("google0123abcd.html")
    save(page)
    expect(page.locator("#cron")).to_contain_text(key)
    assert site.get(f"{key}.txt").text == key
    assert site.get("google0123abcd.html").status_code == 200


@pytest.mark.parametrize("width", [1280, 390])
def test_a_refused_value_is_shown_in_view_each_time(site, browse, width):
    typed = """it's "<b>"""
    page = browse(site, SETTINGS, ROLE, width=width)
    open_tab(page, "Search engines")
    page.get_by_label("IndexNow key").fill(typed)
    for _ in range(2):
        open_tab(page, "Articles")
        save(page)
        expect(page.locator(".form-error-label")).to_contain_text("it’s ”‹b›")
        expect(page.get_by_label("IndexNow key")).to_have_value(typed)
        expect(page.locator(".form-error-label")).to_be_in_viewport()
        expect(page.get_by_label("IndexNow key")).to_be_focused()
    assert not site.settings()["indexnow_key"]


def test_a_lost_connection_is_reported_and_the_input_stays(site, browse):
    page = browse(site, SETTINGS, ROLE)
    page.get_by_label("Publication name").fill("The Quay Times")
    page.context.set_offline(True)
    save(page)
    expect(page.get_by_text("The request to the server failed.")).to_be_in_viewport()
    page.context.set_offline(False)
    save(page)
    expect(page.get_by_text("Changes saved.")).to_be_visible()
    assert site.settings()["publication_name"] == "The Quay Times"


def test_failing_checks_come_first_and_link_to_their_field(site, browse):
    site.configure(portal_types=[])
    page = browse(site, STATUS, ROLE)
    expect(page.locator("#health h2 + #check-nothing_chosen")).to_be_in_viewport()
    passed = page.get_by_text("No item hides the sitemap")
    expect(passed).to_be_hidden()
    page.get_by_text("checks pass").click()
    expect(passed).to_be_visible()
    page.locator("#check-nothing_chosen").get_by_role("link").click()
    expect_cursor_in(page, "portal_types")


def test_health_knows_whether_the_public_host_serves_the_sitemap(site, browse, server):
    page = browse(site, STATUS, ROLE)
    expect(page.locator("#health")).to_contain_text("The public host serves")
    expect(page.locator("#health .message")).to_contain_text(["cannot reach"])
    site.configure(public_url=server.url)
    page.reload()
    expect(page.locator("#check-public_host")).to_contain_text("volto-newssitemap")
    page.locator("#check-public_host").get_by_role("link").click()
    expect_cursor_in(page, "public_url")


def test_an_item_that_hides_the_sitemap_is_one_link_away(site, browse):
    site.add("news-sitemap.xml", "Document", title="In the way")
    page = browse(site, STATUS, ROLE)
    page.locator("#check-hidden").get_by_role("link").click()
    expect(page.get_by_role("row").filter(has_text="In the way")).to_be_visible()


def test_an_item_that_hides_the_sitemap_is_the_only_cause_named(site, browse):
    site.publish("news-sitemap.xml", portal_type="Document", folder="")
    page = browse(site, STATUS, ROLE)
    expect(page.locator("#health h3")).to_have_text(
        [
            "An item hides the sitemap",
            "Google cannot reach the site's address",
            "The site has Plone's stock icon",
        ]
    )


def test_health_names_each_of_voltos_stock_icons(site, browse):
    check = browse(site, STATUS, ROLE).locator("#check-favicon")
    names = ["favicon.ico", "icon.svg", "apple-touch-icon.png"]
    expect(check.locator("li")).to_have_text([f"{site.url}/{name}" for name in names])
    expect(check).to_contain_text("A developer")


def test_a_retracted_section_is_one_link_from_being_published(site, browse):
    path = site.add("s", "Document", title="S")
    site.set_robots_txt(f"Sitemap: {site.url}/{path}/news-sitemap.xml")
    page = browse(site, STATUS, ROLE)
    page.locator("#check-closed").wait_for()
    inspect_at_both_widths(page, "closed")
    page.locator("#check-closed").get_by_role("link").click()
    expect_cursor_in(page, "state-select")


@pytest.mark.parametrize("width", [1280, 390])
def test_a_check_leads_to_the_field_of_robots_txt(site, browse, width):
    site.set_robots_txt("User-agent: *\nDisallow: /")
    page = browse(site, STATUS, ROLE, width=width)
    page.locator("#check-robots_blocked").get_by_role("link").click()
    expect_cursor_in(page, "robots_txt")


def test_the_articles_can_be_read_again(site, browse):
    page = browse(site, STATUS, ROLE)
    button = page.get_by_role("button", name="Read the articles again")
    with page.expect_response("**/@news-sitemap-repair?*") as sent:
        button.press("Enter")
    assert sent.value.request.post_data_json == {"check": "scan"}
    expect(page.locator("#scan-report")).to_contain_text("Corrected in the sitemap: 0")
    expect(page.get_by_text("Done.")).to_have_count(0)
    expect(button).to_be_focused()


def test_health_does_not_mind_the_servers_time_zone(site, browse):
    """The site is in UTC and the server in New York. Volto uses the browser's zone."""
    page = browse(site, STATUS, ROLE)
    expect(page.locator("#health")).to_contain_text("checks pass")
    expect(page.locator("#health")).not_to_contain_text("time zone")


def test_a_button_repairs_what_a_check_found(site, browse, server):
    site.configure(public_url=server.url)
    site.set_robots_txt("User-agent: *\nDisallow:\n")
    page = browse(site, STATUS, ROLE)
    check = page.locator("#check-robots_sitemap")
    check.get_by_role("button").click()
    expect(check).to_have_count(0)
    expect(page.locator("#health")).to_be_focused()
    assert f"Sitemap: {server.url}/news-sitemap.xml" in site.robots_txt()


@pytest.mark.parametrize("width", [1280, 390])
def test_a_search_shows_its_result_whichever_list_it_is_in(site, browse, width):
    page = browse(site, STATUS, ROLE, width=width)
    rows = page.locator("#articles dl > div")
    for words, title in [("autumn", "Autumn fair"), ("marche", "Le marché")]:
        search(page, words)
        expect(rows).to_contain_text([title])
        expect(rows).to_have_count(1)
        expect(rows).to_be_in_viewport(ratio=1)
    search(page, "Quay & Sons")
    rows.get_by_role("link", name="Shipyard sold").click()
    expect(page.locator("#verdict")).to_contain_text("Listed until")


@pytest.mark.parametrize("width", [1280, 390])
def test_the_lists_and_their_pages(site, browse, width):
    for number in range(12):
        site.publish(f"a{number}")
    page = browse(site, STATUS, ROLE, width=width)
    rows = page.locator("#articles dl > div")
    for number, count in [("2", 1), ("1", 20)]:
        page.get_by_role("navigation", name="Pages").get_by_text(number).click()
        expect(rows).to_have_count(count)
        expect(rows.first).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("heading", name="Articles")).to_be_in_viewport()
    page.get_by_role("button", name="Scheduled (1)").click()
    expect(rows).to_contain_text(["Regatta"])
    page.get_by_role("button", name="Left out").click()
    expect(rows.filter(has_text="Deckhand wanted")).to_contain_text("excluded")
    page.locator("#sections").get_by_role("link", name="Jobs").click()
    expect_cursor_in(page, "news_section_name")
    page.get_by_role("button", name="Cancel").click()
    expect(page).to_have_url(f"{site.url}/jobs")


@pytest.mark.parametrize("width", [1280, 390])
def test_a_search_is_still_there_after_a_look_at_an_article(site, browse, width):
    page = browse(site, STATUS, ROLE, width=width)
    search(page, "deckhand")
    link = page.locator("#articles dt a")
    expect(link).to_have_text(["Deckhand wanted"])
    for go_back in (page.go_back, page.get_by_role("link", name="Back").click):
        link.click()
        page.locator("#verdict").wait_for()
        go_back()
        expect(link).to_have_text(["Deckhand wanted"])
        expect(link).to_be_focused()
        expect(link).to_be_in_viewport()
        expect(page.get_by_label("Search by title")).to_have_value("deckhand")


def test_the_first_line_leads_to_each_list(site, browse):
    page = browse(site, STATUS, ROLE)
    expect(page).to_have_title(re.compile("News sitemap: Status"))
    expect(page.locator("#summary")).to_contain_text("Something is wrong")
    expect(page.locator("#check-localhost")).to_contain_text("Must be fixed")
    expect(page.locator("#check-favicon")).to_contain_text("Advice")
    page.locator("#summary").get_by_role("link", name="Scheduled: 1").click()
    rows = page.locator("#articles dl > div")
    expect(rows).to_contain_text(["Regatta"])
    expect(rows).to_be_in_viewport(ratio=1)
    rows.get_by_role("link").click()
    expect(page.locator("#verdict.group-scheduled")).to_be_visible()


@pytest.mark.parametrize("link", ["Status", "Left out:"])
def test_the_search_box_is_empty_once_the_lists_are_whole(site, browse, link):
    page = browse(site, STATUS, ROLE)
    search(page, "deckhand")
    expect(page.get_by_role("button", name="Left out (1)")).to_be_visible()
    page.get_by_role("link", name=link).click()
    expect(page.get_by_role("button", name="Scheduled (1)")).to_be_visible()
    expect(page.get_by_label("Search by title")).to_have_value("")


def test_the_search_keeps_the_cursor(site, browse):
    page = browse(site, STATUS, ROLE)
    search(page, "deckhand")
    expect(page.locator("#articles dt a")).to_have_text(["Deckhand wanted"])
    expect(page.get_by_label("Search by title")).to_be_focused()


def test_a_search_that_failed_can_be_repeated(site, browse):
    page = browse(site, STATUS, ROLE)
    rows = page.locator("#articles dl > div")
    rows.first.wait_for()
    page.context.set_offline(True)
    search(page, "shipyard")
    expect(page.get_by_text("The request to the server failed.")).to_be_in_viewport()
    page.context.set_offline(False)
    search(page, "shipyard")
    expect(rows).to_have_count(1)
