from collective.newssitemap.protocol import values

import pytest


@pytest.mark.parametrize(
    ("rule", "given", "tidy"),
    [
        (values.language, "pt-br", "pt"),
        (values.language, "en_GB", "en"),
        (values.language, "sr@Latn", "sr"),
        (values.language, "fil", "fil"),
        *(
            (values.language, x, "zh-cn")
            for x in ("zh", "zh-sg", "zh-Hans", "zh-hans-hk")
        ),
        *(
            (values.language, x, "zh-tw")
            for x in ("zh-hk", "zh-mo", "zh-hant", "zh_TW")
        ),
        (values.publication_name, "Post (a (b)) (c) ", "Post"),
        (values.publication_name, "The (New) Post", "The (New) Post"),
        (values.publication_name, "(Post)", "(Post)"),
        (values.publication_name, "Post :)", "Post :)"),
        (values.text, " a\u3000b\r\n\tc\ufffe ", "a\u3000b c"),
        *(
            (values.text, x, "[Live] Storm")
            for x in (
                "[Live] \x1b[32mStorm\x1b[0m",
                "\x1b[1;38;2;255;0;0m[Live]\x1b[m\x1b[K Storm\x1b(B\x1b[m",
                "\x9b4:3m[Live] \x1b[?25lStorm\x1b[3",
                "[Live] \x1b]8;;https://a.test\x1b\\Storm\x1b]8;;\x07",
                "[Live]\x9b \x1bStorm",
            )
        ),
        pytest.param(values.text, "\x1b]\x1b[1" * 100_000, "]" * 100_000, id="unended"),
    ],
)
def test_tidy(rule, given, tidy):
    assert rule(given) == tidy


@pytest.mark.parametrize(
    ("rule", "given"),
    [
        (values.language, "english"),
        (values.genre, "Gossip"),
        (values.access, "open"),
        *(
            (values.ticker, x)
            for x in ("AAPL", "NYSE:BRK.B", "A:B-C", "A:B_C", "A:B:C")
        ),
    ],
)
def test_the_error_names_the_value(rule, given):
    with pytest.raises(values.InvalidValue) as error:
        rule(given)
    assert repr(given) in str(error.value)
