"""Packs files into one download, which page/bundle.js unpacks."""

import gzip
import json

from steinreich.tools.flashing.contents import Files


def bundle(files: Files) -> bytes:
    """Gzip of a line of JSON, which lists each file's name and size, followed by the files.

    It is compressed here because a static host compresses only the kinds of file that it knows.
    """
    index = json.dumps([(name, len(data)) for name, data in files.items()], separators=(",", ":"))
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), compresslevel=6, mtime=0)
