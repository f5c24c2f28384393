"""What every test shares."""

from steinreich.core import compat
from support import quick_viper

compat.micropython.viper = staticmethod(quick_viper.viper)
