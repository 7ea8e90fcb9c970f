"""One module or folder a source. None imports another."""
