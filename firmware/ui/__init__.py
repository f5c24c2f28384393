"""Drawing and choosing: what every screen is made of."""
