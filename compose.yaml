# The game behind Caddy, which gets and renews its HTTPS certificate:
#   DOMAIN=cards.example.com docker compose up --detach
services:
  blackjack:
    build: .
    restart: unless-stopped
    environment:
      BLACKJACK_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to a name that points at this machine}
      # Its port is not published, so only Caddy can reach it from such an address.
      BLACKJACK_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - tables:/data

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to blackjack:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data
    depends_on:
      - blackjack

volumes:
  tables:
  certificates:
