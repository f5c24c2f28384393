"""What every test shares."""

import gc

from steinreich.core import compat
from support import quick_viper

compat.micropython.viper = staticmethod(quick_viper.viper)


def pytest_collection_modifyitems(items):
    """The long tests of the whole firmware go first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: item.path.parent.name != "system")


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk through all the tests
    gc.set_threshold(10_000)
