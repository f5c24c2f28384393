"""The screens that all games share. Each is imported when opened and released afterwards."""
