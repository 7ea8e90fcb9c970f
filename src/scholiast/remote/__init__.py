"""HTTP, subprocesses and model clients."""
