from collective.newssitemap.behaviors.newsvalues import NO_GENRE
from collective.newssitemap.behaviors.newsvalues import OPEN_ACCESS
from collective.newssitemap.behaviors.newsvalues import tidy_values
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import address
from collective.newssitemap.protocol.entries import Entry
from collective.newssitemap.protocol.entries import News
from collective.newssitemap.protocol.paging import write_files
from collective.newssitemap.tools.check.checker import Checker
from collective.newssitemap.tools.convert.upgrade import Upgrade
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading.reader import read
from datetime import datetime
from datetime import timedelta
from datetime import timezone
from hypothesis import assume
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from tests.schemas import needs_schemas
from tests.schemas import schema
from tests.unit.sitemaps import CLEAN


NOW = datetime(2027, 3, 1, 12, tzinfo=timezone.utc)

texts = st.text(
    st.characters() | st.sampled_from("<>&]\"',%#?（）() \x0b\ud800"), max_size=20
)
tickers = st.from_regex(r" ?[a-zA-Z0-9_.é]{1,3} ?:[A-Z0-9]{1,2}", fullmatch=True)


@st.composite
def entries(draw):
    chosen = tidy_values(
        {
            "name": "Post " + draw(texts),
            "language": draw(st.sampled_from(["pt-BR", "zh_TW", "fil"]) | texts),
            "genres": draw(st.lists(st.sampled_from(values.GENRES) | texts)),
            "access": draw(st.sampled_from(["subscription", "REGISTRATION"]) | texts),
            "keywords": draw(st.lists(texts)),
            "stock_tickers": draw(st.lists(tickers | texts, max_size=9)),
        }
    )
    # The verdict resolves these two, so the writer never gets them.
    assume(chosen.access != OPEN_ACCESS and NO_GENRE not in chosen.genres)
    zone = timezone(timedelta(minutes=draw(st.integers(-840, 840))))
    moment = (NOW - timedelta(seconds=draw(st.integers(0, 48 * 3600)))).astimezone(zone)
    title = values.text("Title " + draw(texts))
    news = News(
        chosen.name,
        chosen.language or "en",
        moment,
        title,
        chosen.access,
        chosen.genres,
        chosen.keywords,
        chosen.stock_tickers,
    )
    return Entry(address("https://a.test/" + draw(texts)), moment, news)


entry_lists = st.lists(entries(), min_size=1, max_size=3, unique_by=lambda e: e.loc)


@needs_schemas
@given(entry_lists)
def test_all_we_write_passes_the_schema(written):
    (body,) = write_files(written, "a.xml", "https://a.test").values()
    schema("all.xsd").assertValid(etree.fromstring(body))


@given(entry_lists)
def test_all_we_write_passes_check_and_reads_back(written):
    (body,) = write_files(written, "a.xml", "https://a.test").values()
    findings = Checker(NOW).check(read(body), "https://a.test")
    assert {finding.code for finding in findings} <= {"escaped-twice"}
    assert Upgrade(read(body), "", "", {}).entries == written


@given(st.integers(0, len(CLEAN)), st.integers(0, 30), texts)
def test_a_damaged_file_is_refused_or_upgraded_for_good(start, length, insertion):
    damaged = CLEAN[:start] + insertion + CLEAN[start + length :]
    try:
        file = read(damaged.encode(errors="surrogatepass"))
        first = Upgrade(file, "Name", "en", {}).files("")
    except UnusableInput:
        return
    assert all(finding.remedy for finding in Checker(NOW).check(file))
    assert Upgrade(read(first[""]), "", "", {}).files("") == first
