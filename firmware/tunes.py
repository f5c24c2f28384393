"""The tunes that `Power.beep` can play. Their notes are in drivers/sound.py."""

TICK_TUNE, CONFIRM_TUNE, REFUSE_TUNE, COLLECT_TUNE, FANFARE_TUNE = 0, 1, 2, 3, 4
LAND_TUNE, CRACK_TUNE, CHIME_TUNE = 5, 6, 7
