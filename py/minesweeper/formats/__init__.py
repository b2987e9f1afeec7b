"""Other programs' files, and grids that people post. `files.read_file` tells them apart."""
