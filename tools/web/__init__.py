"""The web page, which plays the firmware on WebAssembly and installs it over Web Serial. Its own files are in page/."""
