# The bot and its Postgres. docs/operating.md says how to start them.
name: chaughts

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      # The password has a variable of its own, so that it needs no escaping.
      DATABASE_URL: postgres://chaughts@postgres/chaughts
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in deploy/.env}
      CHAUGHTS_DATA: /data
      # The web board is on once deploy/.env gives its public address.
      CHAUGHTS_WEB: ${CHAUGHTS_WEB_URL:+0.0.0.0:8642}
    ports:
      # For a proxy on this machine.
      - 127.0.0.1:8642:8642
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
    # The bot spreads its own logins, so restarts cannot use up Discord's 1,000 a day.
    restart: unless-stopped
    stop_grace_period: 1m
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: chaughts
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    # Over TCP, since the server that sets up a new volume listens only on its socket.
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, chaughts]
      interval: 5s
      retries: 24
    restart: unless-stopped
    shm_size: 256mb

volumes:
  data:
  postgres:
