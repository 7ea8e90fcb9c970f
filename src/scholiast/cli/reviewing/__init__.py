"""The work behind `scholiast review`, kept apart so that `--help` need not import it."""
