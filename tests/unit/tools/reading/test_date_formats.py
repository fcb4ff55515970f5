from collective.newssitemap.protocol.values import InvalidValue
from collective.newssitemap.tools.reading.date_formats import read_date

import pytest


@pytest.mark.parametrize(
    "given",
    ["01/02/2024", "2027-02-30", "2027-03-01T12:00+15:00", "1 Mar 2027 1:00 PM"],
)
def test_the_error_names_the_value(given):
    with pytest.raises(InvalidValue) as error:
        read_date(given)
    assert repr(given) in str(error.value)
