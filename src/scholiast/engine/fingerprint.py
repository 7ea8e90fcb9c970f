"""Stable digests of values, the same in every process and on every platform."""

from hashlib import blake2b

import msgspec

encode = msgspec.json.Encoder(order="deterministic").encode


def digest(data: bytes, size: int = 16) -> str:
    return blake2b(data, digest_size=size).hexdigest()


def fingerprint(value: object, size: int = 16) -> str:
    return digest(encode(value), size)
