"""The community's files. `files.read_file` tells them apart."""
