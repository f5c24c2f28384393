"""The sizes in a stored file, which storage.py describes, and how reading one can end."""

OK = 0
EMPTY = 1
RECOVERED = 2  # the later file is damaged, so the earlier one was read
DAMAGED = 3  # nothing was readable
NEWER = 4  # a later release wrote it, and it is left alone
SPARE_DAMAGED = 5  # only the earlier file is damaged, so nothing is lost
UNSURE = 6  # one file is damaged or gone, and nothing shows whether it was the later one

FILE_VERSION = 1
FILE_HEADER = 8
FILE_CHECKSUM = 4
FILE_MAX_BYTES = 32_768
