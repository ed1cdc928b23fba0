# The full image has the compiler that SQLite needs where no ready-made binary can be fetched.
FROM node:22-bookworm AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY . .
# Prisma's client names its CLI and TypeScript as optional peers, which --omit=dev alone would keep.
RUN npm run prepare && npm prune --omit=dev --legacy-peer-deps --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /opt/deadletter
COPY --from=build /source/package.json /source/LICENSE ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/assets assets
COPY --from=build /source/prisma/migrations prisma/migrations
COPY --from=build /source/prisma/postgresql/migrations prisma/postgresql/migrations
COPY --from=build /source/dist dist
RUN ln -s /opt/deadletter/dist/main.js /usr/local/bin/deadletter \
 && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production \
    MALLOC_ARENA_MAX=1 \
    NODE_OPTIONS="--max-semi-space-size=1 --max-old-space-size=1024 --v8-pool-size=0" \
    DATABASE_URL=file:/data/deadletter.db \
    METRICS_PORT=9747
USER node
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "http.get({ host: process.env.METRICS_HOST || '127.0.0.1', port: process.env.METRICS_PORT, path: '/healthz' }, ({ statusCode }) => process.exit(statusCode === 200 ? 0 : 1)).on('error', () => process.exit(1))"]
CMD ["deadletter", "start", "--live"]
