# Two replicas on PostgreSQL, behind a load balancer. The secrets are in .env beside this file: see docs/host/deploying.md.
name: tablehost

services:
  balancer:
    image: haproxy:3.2-alpine
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    depends_on: [tablehost]
    stop_grace_period: 70s
    restart: unless-stopped

  tablehost:
    build: ../..
    command: [serve, --listen, "0.0.0.0:8000"]
    deploy:
      replicas: 2
    environment:
      # The database is reached only over this project's own network.
      TABLEHOST_DATABASE_URL: postgres://tablehost:${POSTGRES_PASSWORD:?}@postgres/tablehost?sslmode=disable
      TABLEHOST_SECRET_KEY: ${TABLEHOST_SECRET_KEY:?}
      TABLEHOST_PUBLIC_URL: ${TABLEHOST_PUBLIC_URL:-http://localhost:8000}
      TABLEHOST_METRICS_TOKEN:
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    depends_on:
      postgres:
        condition: service_healthy
    # Running calls get 60 s to finish.
    stop_grace_period: 70s
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: tablehost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which stays closed while the image sets up a new database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tablehost]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
