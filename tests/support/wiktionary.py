"""A stand-in for Wiktionary's API, over a dictionary of pages."""

from tests.support.loopback import response


def wiktionary_with(pages):
    def page(title):
        if title not in pages:
            return {"title": title, "missing": True}
        return {"title": title, "revisions": [{"revid": 77, "slots": {"main": {"content": pages[title]}}}]}

    return lambda request: response({"query": {"pages": [page(title) for title in request.query["titles"].split("|")]}})
