# Redis, a receiver and two workers. Put the App's variables in .env, then: docker compose up --build --detach
x-app: &app
  build: .
  env_file: .env
  environment:
    HOST: 0.0.0.0
    PORT: "3000"
    CACHE_DIR: /var/cache/ue-authority
    REDIS_URL: redis://redis:6379
  depends_on:
    redis:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 2m
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  redis:
    image: redis:7-alpine
    # BullMQ loses jobs if keys are evicted. Nothing is saved: the sweep finds again what a restart forgets.
    command: [redis-server, --maxmemory-policy, noeviction, --save, ""]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  receiver:
    <<: *app
    command: [serve, --role, receiver]
    # For your TLS proxy. To run more receivers, give a range, such as 127.0.0.1:3000-3001:3000.
    ports: ["127.0.0.1:3000:3000"]

  worker:
    <<: *app
    command: [serve, --role, worker]
    deploy:
      replicas: 2
    volumes: ["cache:/var/cache/ue-authority"]

volumes:
  cache:
