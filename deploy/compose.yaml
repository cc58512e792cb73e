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
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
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
