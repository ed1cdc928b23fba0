# The full image has the compiler that SQLite needs where no ready-made binary can be fetched.
FROM node:22-bookworm AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run prepare \
 && npm pack --ignore-scripts \
 && npm_config_allow_scripts=better-sqlite3 npm install --global --prefix /opt/deadletter ./deadletter-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/deadletter /opt/deadletter
ENV PATH=/opt/deadletter/bin:$PATH \
    NODE_ENV=production \
    MALLOC_ARENA_MAX=1 \
    DATABASE_URL=file:/data/deadletter.db \
    METRICS_PORT=9747
RUN install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.METRICS_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
CMD ["deadletter", "start", "--live"]
