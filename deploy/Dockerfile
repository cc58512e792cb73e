# From the repository's root: docker build --file deploy/Dockerfile --tag chaughts .
FROM rust:1.95-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:trixie-slim
# Postgres is for running without DATABASE_URL. Debian's updates are wanted, so no version is pinned.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates libssl3t64 postgresql-17 \
    && rm -rf /var/lib/apt/lists/* /var/lib/postgresql \
    && useradd --uid 10001 --user-group --home-dir /data chaughts \
    && install --directory --owner chaughts --group chaughts --mode 700 /data
COPY --from=build /source/target/release/chaughts /usr/local/bin/
COPY LICENSE-* /usr/local/share/doc/chaughts/
ENV CHAUGHTS_DATA=/data CHAUGHTS_POSTGRES_DOWNLOAD=never
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["chaughts"]
CMD ["serve"]
