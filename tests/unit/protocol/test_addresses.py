from collective.newssitemap.protocol.addresses import address
from collective.newssitemap.protocol.values import InvalidValue

import pytest


@pytest.mark.parametrize(
    ("given", "tidy"),
    [
        (
            "HTTP://A.test:80/é %41%?q=[ü]",
            "http://a.test/%C3%A9%20%41%25?q=%5B%C3%BC%5D",
        ),
        ("http://[::1]:8080/a", "http://[::1]:8080/a"),
    ],
)
def test_tidy(given, tidy):
    assert address(given) == tidy


@pytest.mark.parametrize(
    "given", ["/a", "ftp://a.test", "https://u:p@a.test", "http://a b", "http://a:x"]
)
def test_the_error_names_the_value(given):
    with pytest.raises(InvalidValue) as error:
        address(given)
    assert repr(given) in str(error.value)
