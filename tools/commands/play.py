"""`steinreich play`: the handheld in a window."""

import argparse
import os
import secrets

from steinreich.tools.boardfile import load_board
from steinreich.tools.errors import UserError
from steinreich.tools.outputs import picture_path
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.options import add_handheld_options, edition_of
from steinreich.tools.sim.protocol import FirmwareError, HardwareFault
from steinreich.tools.sim.saves import Saves, default_folder
from steinreich.tools.typed import user_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_handheld_options(parser, "change the language (default: as last time, or ask)")
    parser.add_argument("--scale", type=int, choices=range(1, 9), metavar="1..8", help="(default: what fits)")
    parser.add_argument("--saves", type=user_path, metavar="DIR", help="keep saves and settings in this folder")
    parser.add_argument("--shot", metavar="PNG", help="save a picture of the window, and close it")


def run(args: argparse.Namespace) -> int:
    shot = None if args.shot is None else picture_path(args.shot, "--shot", "window.png")
    board, edition = load_board(args.board), edition_of(args)
    board.panel(args.panel)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs the pixels
    import pygame

    from steinreich.tools.sim.window import Window, open_display

    try:
        open_display()
        seed = secrets.randbits(256)
        with (
            Saves(args.saves or default_folder(board)) as saves,
            Handheld(
                board, seed=seed, lang=None, files=saves.files, panel=args.panel, touch=True, edition=edition, on=False
            ) as handheld,
        ):
            if args.lang:
                handheld.module("steinreich.firmware.settings").Settings().set("lang", args.lang)
            window = Window(handheld, saves, args.scale)
            handheld.start(settle=bool(shot))
            if shot:
                window.frame(0)
                pygame.image.save(window.surface, shot)
            else:
                window.run()
    except (FirmwareError, HardwareFault) as error:
        raise UserError(f"the firmware stopped; the last confirmed turn is saved.\n{error}") from None
    except pygame.error as error:
        raise UserError(f"the window failed: {error}") from None
    finally:
        pygame.quit()
    return 0
