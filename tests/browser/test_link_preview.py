"""Tests of the tags that give a pasted link its title, description and picture."""

import subprocess
from html.parser import HTMLParser

import pytest
from hosting import assemble, stand_in_game


def read_tags(page: bytes) -> dict[str | None, str | None]:
    tags = {}

    class Parser(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            attributes = dict(attrs)
            tags[attributes.get("property")] = attributes.get("content")

    Parser().feed(page.decode())
    return tags


@pytest.mark.parametrize(
    ("address", "url", "image"),
    [
        (None, None, "preview.png"),
        ("", None, "preview.png"),
        ("https://example.org/duck", "https://example.org/duck/", "https://example.org/duck/preview.png"),
        ("https://example.org/duck/", "https://example.org/duck/", "https://example.org/duck/preview.png"),
        ("https://example.org/index.html", "https://example.org/index.html", "https://example.org/preview.png"),
        ('https://example.org/$&lt;"', "https://example.org/$&lt;%22/", "https://example.org/$&lt;%22/preview.png"),
    ],
)
def test_the_preview_uses_the_sites_address_if_it_has_one(address: str | None, url: str | None, image: str):
    site = assemble(stand_in_game("one"), address)
    tags = read_tags(site["index.html"])
    assert (tags["og:title"], tags.get("og:url"), tags["og:image"]) == ("Duck-Man", url, image)
    assert tags["og:description"]
    # A PNG's header has its width and height here.
    size = [str(int.from_bytes(site["preview.png"][offset : offset + 4])) for offset in (16, 20)]
    assert size == [tags["og:image:width"], tags["og:image:height"]]


def test_an_address_that_is_not_a_web_address_stops_the_build():
    with pytest.raises(subprocess.CalledProcessError) as failure:
        assemble(stand_in_game("one"), "example.org/duck")
    assert 'begins with https:// or http://, not "example.org/duck"' in failure.value.stderr
