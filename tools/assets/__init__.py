"""Compiles fonts, art and texts into the packs that the firmware reads from /assets."""

from steinreich.tools.assets.packs import build_assets

__all__ = ["build_assets"]
