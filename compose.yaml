# 99 at your own domain name, over HTTPS. See "With Docker" in docs/operators/hosting.md.
#
#   echo DOMAIN=games.example.org > .env
#   docker compose up --detach --build

name: ninetynine

services:
  game:
    build: .
    environment:
      NINETYNINE_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=games.example.org, with your own name, in the file .env}/
      # Docker gives Caddy an address in one of these. Publish no port here, or others could pose as Caddy.
      NINETYNINE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - rooms:/data
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    logging:
      driver: local # The usual one keeps logs for ever.

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:-}
    # IPv4 only: Docker would pass on everyone who came by IPv6 under one address, to share one set of limits.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      - ./deploy/compose.Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    depends_on: [game]
    restart: unless-stopped
    logging:
      driver: local

volumes:
  rooms:
  certificates:
