ARG BUILD_IMAGE=rust:1.95-bookworm
ARG RUN_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked && mkdir /empty

# Nothing runs in this stage, so any image with glibc and libgcc will do.
FROM ${RUN_IMAGE}
COPY --from=build /src/target/release/estoc /usr/local/bin/estoc
COPY --from=build --chown=10001:10001 /empty /data
USER 10001:10001
WORKDIR /data
VOLUME /data
# An empty line of .env blanks HEALTH_ADDR under Compose, so the image keeps a fallback.
ENV DATABASE_URL=sqlite:///data/estoc.db HEALTH_ADDR=0.0.0.0:8080 DEFAULT_HEALTH_ADDR=0.0.0.0:8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["/usr/local/bin/estoc", "health"]
ENTRYPOINT ["/usr/local/bin/estoc"]
