"""The generators of all that fits the build to one Pyodide."""
