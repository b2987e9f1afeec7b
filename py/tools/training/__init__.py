"""Draws cells in many looks, and teaches the screenshot reader's network from them."""
