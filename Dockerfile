# A Debian-based image with Node 20.18 or later. Node 23 and later need Debian 12 or later, for its compiler.
ARG BASE_IMAGE=node:22-bookworm-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
# tree-sitter ships no binary for Linux on Arm, and its x64 one needs GLIBCXX_3.4.29, which Debian 11 lacks. Where the
# binary does not load, it is compiled. It asks for C++17, but the headers of Node 23 and later need C++20.
RUN node -e "require('tree-sitter'); require('tree-sitter-cpp')" 2>/dev/null || { \
      apt-get update && apt-get install -y --no-install-recommends g++ make python3 \
      && CXXFLAGS=-std=c++20 npm rebuild tree-sitter tree-sitter-cpp \
      && node -e "require('tree-sitter'); require('tree-sitter-cpp')"; \
    }
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM ${BASE_IMAGE}
# tini reaps the git helpers that a timed-out fetch leaves behind.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates git tini \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o 10001 -g 10001 /var/cache/ue-authority \
  && groupadd --gid 10001 ue-authority \
  && useradd --uid 10001 --gid 10001 --no-create-home --home-dir /var/cache/ue-authority ue-authority
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/app.yml ./
COPY --from=build /app/docs docs
COPY --from=build /app/rules rules
COPY --from=build /app/dist dist

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 CACHE_DIR=/var/cache/ue-authority
USER 10001:10001
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "node", "/app/dist/cli.js"]
CMD ["serve"]
