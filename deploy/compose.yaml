# Put POSTGRES_PASSWORD (letters and digits) in deploy/.env, then:
#   docker compose -f deploy/compose.yaml up -d --build
name: faceup

services:
  faceup:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DATABASE_URL: postgresql://faceup:${POSTGRES_PASSWORD:?choose a password}@postgres/faceup
      DAILY_TIME_ZONE: ${DAILY_TIME_ZONE:-UTC}
      TRUST_PROXY: ${TRUST_PROXY:-0}
    ports:
      - ${LISTEN:-127.0.0.1:3000}:3000
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
    stop_grace_period: 15s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: faceup
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U faceup
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  data:
  postgres:
