"""What surrounds the board. Each shows its part of the view, and queries only its own part."""
