services:
  perudo:
    build: .
    environment: { PERUDO_HOST: 0.0.0.0, PORT: "8000" }
    ports: ["127.0.0.1:8000:8000"]
    volumes:
      - games:/data
      # Perudo reads .env itself. Compose's env_file would expand each $ in it, and cut a password short.
      - { type: bind, source: .env, target: /data/.env, read_only: true }
    restart: unless-stopped
    stop_grace_period: 30s
volumes:
  games:
