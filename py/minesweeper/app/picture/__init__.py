"""A screenshot in the page: its reading, checked and mended over the picture itself."""
