# docker compose up -d --build
# With PostgreSQL, set POSTGRES_PASSWORD and DATABASE_URL in .env, and add --profile postgres.
services:
  estoc:
    build: .
    env_file: .env
    restart: unless-stopped
    stop_grace_period: 20s
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: estoc
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, localhost, -U, estoc]
      interval: 5s

volumes:
  data:
  postgres:
