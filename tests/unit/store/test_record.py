from collective.newssitemap.articledata.pictures import Picture
from collective.newssitemap.behaviors.newsvalues import NewsValues
from collective.newssitemap.dates.rule import Basis
from collective.newssitemap.store.record import ArticleRecord
from hypothesis import given
from hypothesis import strategies as st


texts = st.lists(st.text()).map(tuple)
values = st.builds(NewsValues, name=st.text(), genres=texts, exclude=st.booleans())
records = st.builds(
    ArticleRecord,
    title=st.text(),
    tags=texts,
    published=st.none() | st.integers(),
    basis=st.sampled_from(Basis),
    linked_images=texts,
    picture=st.none() | st.builds(Picture),
    article=values,
)


@given(records)
def test_a_record_loads_as_it_was_dumped(record):
    assert ArticleRecord.load(record.dump()) == record
