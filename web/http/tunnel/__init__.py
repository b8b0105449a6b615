"""`--share`: a public address through Cloudflare's quick tunnels, while the server runs."""
