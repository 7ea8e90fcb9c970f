"""What is installed, and what could be."""

from scholiast.records.base import Credit, Health, Record


class CatalogueEntry(Record, frozen=True, kw_only=True):
    """A data set. `size` is of the download, in bytes; `entries` and `stamp` describe the installed copy."""

    name: str
    title: str
    version: str
    licence: str
    size: int
    sha256: str | None
    address: str
    brings: str
    installed: bool
    entries: int | None = None
    stamp: str | None = None


class Library(Record, frozen=True, kw_only=True):
    built_in: list[Credit]
    data_sets: list[CatalogueEntry]
    backends: list[Health]


class CacheInfo(Record, frozen=True, kw_only=True):
    path: str
    size: int
    limit: int
    entries: dict[str, int]


class Diagnosis(Record, frozen=True, kw_only=True):
    version: str
    installation: list[Health]
    data_sets: list[Health]
    backends: list[Health]
