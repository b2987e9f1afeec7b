"""Binds the game to the DOM, Web Audio and storage. Runs only under Pyodide."""
