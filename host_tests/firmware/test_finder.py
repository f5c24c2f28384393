"""Imports through the finder, on real MicroPython and real littlefs."""

import pytest

from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.protocol import FirmwareError

READS = """
import sim_unix, sys
copy, reads = sim_unix.flash._copy, []
sim_unix.flash._copy = lambda *arguments: reads.append(1) or copy(*arguments)
%s
import steinreich.firmware.screens.language
sim_unix.flash._copy, result = copy, len(reads)
"""
WITHOUT_THE_FINDER = "sys.modules['steinreich.firmware.screens'].__path__ = '/steinreich/firmware/screens'"


@pytest.fixture
def h():
    with Handheld(runtime="micropython", draw=False) as handheld:
        yield handheld


def test_an_import_reads_less_than_half_as_much(h):
    with Handheld(runtime="micropython", draw=False) as plain:
        assert 0 < 2 * h.execute(READS % "") < plain.execute(READS % WITHOUT_THE_FINDER)


def test_a_missing_module_is_an_import_error(h):
    with pytest.raises(FirmwareError, match="ImportError.*no module named 'steinreich.core.chess'"):
        h.execute("import steinreich.core.chess")


def test_a_makers_source_file_is_found(h):
    h.execute("with open('/steinreich/firmware/mine.py', 'w') as file: file.write('ANSWER = 42')")
    assert h.execute("from steinreich.firmware.mine import ANSWER as result") == 42


def test_it_is_mounted_once_and_lists_no_files(h):
    again = "import os; from steinreich.firmware import mounts; mounts.mount_finder(); result = os.listdir('/m')"
    assert h.execute(again) == []


def test_a_modules_path_names_none_of_the_shared_packages(h):
    assert (
        h.execute("from steinreich.firmware.screens import language; result = language.__file__") == "/m/4/language.mpy"
    )
