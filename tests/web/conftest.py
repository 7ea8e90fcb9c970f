import os
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest


@contextmanager
def running(home, *options):
    env = {name: value for name, value in os.environ.items() if not name.startswith("SCHOLIAST_")}
    command = [sys.executable, "-m", "scholiast", "serve", "--port", "0", "--no-open", *options]
    with subprocess.Popen(
        command, env=env | {"SCHOLIAST_HOME": str(home)}, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def start_site():
    return running


@pytest.fixture(scope="session")
def site(make_home):
    with running(make_home()) as address:
        yield address.rstrip("/")


@pytest.fixture
def client(site):
    with httpx.Client(base_url=site, trust_env=False, timeout=120) as session:
        yield session
