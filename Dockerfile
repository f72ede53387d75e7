FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 --home-dir /data estoc && install -d -o estoc /data
COPY --from=build /src/target/release/estoc /usr/local/bin/estoc
USER 10001
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:///data/estoc.db
ENTRYPOINT ["estoc"]
