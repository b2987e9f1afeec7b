"""The adapters that this feature's `panel` uses."""
