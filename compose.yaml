services:
  bot:
    build: .
    image: deadletter
    env_file: .env
    # These win over .env: the database must be in the volume, and the health check needs its port.
    environment:
      DATABASE_URL: file:/data/deadletter.db
      METRICS_PORT: '9747'
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 15s
    logging:
      driver: local

volumes:
  data:
    name: deadletter
