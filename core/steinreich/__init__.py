"""Steinreich: two explorers collect the gems that three different tools see."""
