"""Viper leaf modules. They import no game and stay loaded, because the chip never frees machine code."""
