"""The application’s ports, and the other services of the browser."""
