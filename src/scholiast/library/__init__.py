"""Built-in indexes and added data sets: SQLite files that appear whole or not at all."""

from scholiast.library.data_set import DataSet
from scholiast.library.index import Index
from scholiast.library.packaged import package_file
from scholiast.library.progress import Progress

__all__ = ["DataSet", "Index", "Progress", "package_file"]
