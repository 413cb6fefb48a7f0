"""The HTTP and WebSocket transport, and the page that it serves."""
