from plone import api


def test_the_article_wins_over_the_nearest_section_and_that_over_the_site(newsroom):
    newsroom.configure(publication_name="Site", default_genres=["Blog"])
    press = newsroom.folder(
        "press", news_section_name="Press", news_section_genres=["PressRelease"]
    )
    paid = newsroom.folder(
        "paid",
        press,
        news_section_name="Paid",
        news_section_access="Subscription",
        news_section_language="de",
    )
    newsroom.publish("outside", newsroom.folder("press-two"))
    newsroom.publish("inherits", paid, language="en")
    newsroom.publish("own", paid, news_genres=["none"], news_access="open")
    found = {
        tags["title"]: [tags.get(n) for n in ("name", "language", "genres", "access")]
        for tags in newsroom.sitemap().values()
    }
    assert found == {
        "outside": ["Site", "en", "Blog", None],
        "inherits": ["Paid", "de", "PressRelease", "Subscription"],
        "own": ["Paid", "de", None, None],
    }


def test_a_section_is_set_in_its_form_and_survives_a_move(newsroom):
    jobs = newsroom.folder("jobs")
    newsroom.publish("a", jobs)
    assert newsroom.listed() == ["jobs/a"]
    checkbox = "form.widgets.ISection.news_section_exclude:list"
    newsroom.submit("jobs/edit", "form.buttons.save", {checkbox: "selected"})
    assert newsroom.listed() == newsroom.listed("jobs") == []
    jobs = api.content.move(jobs, newsroom.folder("about"), id="careers")
    assert newsroom.listed() == []
    newsroom.edit(jobs, news_section_exclude=False)
    assert newsroom.listed() == ["about/careers/a"]


def test_a_section_on_another_host_has_its_own_sitemap(newsroom):
    newsroom.configure(public_url="https://www.test")
    newsroom.publish(
        "a", newsroom.folder("sport", news_section_public_url="https://sport.test/")
    )
    newsroom.publish(
        "b", newsroom.folder("arts", news_section_public_url="https://www.test/culture")
    )
    assert newsroom.listed() == ["https://www.test/culture/b"]
    assert newsroom.listed("sport") == ["https://sport.test/a"]
