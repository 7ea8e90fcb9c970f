"""Stable digests of values, the same in every process and on every platform."""

from hashlib import blake2b

import msgspec

# Sorted, so that a record and the plain JSON that it was saved as have one digest.
encode = msgspec.json.Encoder(order="sorted").encode


def digest(data: bytes, size: int = 12) -> str:
    return blake2b(data, digest_size=size).hexdigest()


def fingerprint(value: object, size: int = 12) -> str:
    return digest(encode(value), size)
