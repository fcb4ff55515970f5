from collective.newssitemap.behaviors.newsvalues import NewsValues
from collective.newssitemap.catalog.publicationdate import Basis
from collective.newssitemap.catalog.record import Picture
from collective.newssitemap.catalog.record import Record
from collective.newssitemap.catalog.record import UnreadableRecord
from contextlib import suppress
from hypothesis import given
from hypothesis import strategies as st

import json


texts = st.lists(st.text()).map(tuple)
values = st.builds(NewsValues, name=st.text(), genres=texts, exclude=st.booleans())
records = st.builds(
    Record,
    title=st.text(),
    view_denied=st.just(False),
    tags=texts,
    published=st.none() | st.integers(),
    basis=st.sampled_from(Basis),
    linked_images=texts,
    picture=st.none() | st.builds(Picture),
    article=values,
    section=values,
)
anything = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


@given(records)
def test_a_record_loads_as_it_was_dumped(record):
    assert Record.load(record.dump()) == record


@given(st.dictionaries(st.sampled_from(Record._fields), anything))
def test_foreign_values_load_or_are_refused(fields):
    with suppress(UnreadableRecord):
        record = Record.load(json.dumps({**fields, "version": 2}))
        assert isinstance(record.title, str)
        assert record.picture is None or isinstance(record.picture.width, int)


def test_an_item_that_visitors_cannot_view_keeps_its_values_to_itself():
    record = Record(view_denied=True, article=NewsValues(keywords=("merger",)))
    assert "merger" not in record.dump()
