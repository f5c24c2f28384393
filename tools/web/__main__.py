"""`make web`: builds the site and serves it on the loopback. If MicroPython cannot be had, without the installer."""

import argparse
import sys
from contextlib import suppress

from steinreich.tools.commands import site
from steinreich.tools.errors import UserError
from steinreich.tools.web.server import LOOPBACK, server


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m steinreich.tools.web", description="Build the site and serve it.")
    site.add_arguments(parser)
    # A browser keeps saves by port, so it stays the same from run to run.
    parser.add_argument("--port", type=int, default=8032, choices=range(1 << 16), metavar="N", help="default: 8032")
    args = parser.parse_args(argv)
    try:
        serving = server(args.output, args.port)
    except OSError as error:
        raise UserError(f"port {args.port} cannot be used ({error.strerror}); name another with --port") from None
    with serving, suppress(KeyboardInterrupt):
        try:
            site.run(args)
        except site.NoDownload as error:
            print(f"{error.__cause__}\nLeaving out the installer.", file=sys.stderr)
            args.no_installer = True
            site.run(args)
        print(f"Open http://{LOOPBACK}:{serving.server_port}/ in a browser. Ctrl-C stops the server.", flush=True)
        serving.serve_forever()


if __name__ == "__main__":
    try:
        main()
    except (UserError, OSError) as error:
        sys.exit(f"steinreich: {error}")
