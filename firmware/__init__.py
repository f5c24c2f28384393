"""The firmware: event loop, drivers, storage and screens. Private: its modules may change in any release."""
