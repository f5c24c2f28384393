"""Drivers over `machine`. What only boot or sleep needs has a module of its own, so that it can be unloaded."""
