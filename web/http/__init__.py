"""The way in over HTTP: pages, the guards around them, and the server's own address."""
