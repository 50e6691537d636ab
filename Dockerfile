# One image for stdio (`docker run -i`) and for `serve`. See docs/host/deploying.md.

FROM rust:1.95-slim-bookworm AS build
RUN rustup target add wasm32-wasip2
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry --mount=type=cache,target=/source/target \
    cargo build --profile dist --locked && cp target/dist/tablehost /usr/local/bin/

FROM debian:bookworm-slim
# The certificates are for services, plugin registries, OAuth issuers and PostgreSQL.
# Debian's mirrors drop old versions, so none is pinned.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data --no-create-home --shell /usr/sbin/nologin tablehost \
    && install -d -o tablehost -g tablehost -m 700 /data /data/files /data/downloads
COPY --from=build /usr/local/bin/tablehost /usr/local/bin/
COPY LICENSE plugins/dnd5e/srd/NOTICE.md /usr/share/doc/tablehost/
# Compiled plugins are kept with the data, so that a container with one volume compiles only once.
ENV TABLEHOST_DATA_DIR=/data TABLEHOST_CACHE_DIR=/data/cache
# By number, which Kubernetes needs to see that it is not root.
USER 10001:10001
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["tablehost"]
