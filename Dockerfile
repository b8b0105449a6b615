# Any base with Python 3.11 or newer, and its venv module, will do.
ARG BASE=docker.io/library/python:3.13-slim

FROM ${BASE} AS build
COPY . /source
RUN python3 -m venv /opt/blackjack && /opt/blackjack/bin/pip install --no-cache-dir "/source[cluster]"

FROM ${BASE}
COPY --from=build /opt/blackjack /opt/blackjack
RUN mkdir -m 700 /data && chown 10001:10001 /data
ENV PATH=/opt/blackjack/bin:$PATH BLACKJACK_DATA_DIR=/data BLACKJACK_PORT=8000
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=20s CMD ["python", "-c", "import http.client, os, sys; server = http.client.HTTPConnection('127.0.0.1', int(os.environ['BLACKJACK_PORT']), timeout=5); server.request('GET', '/healthz'); sys.exit(server.getresponse().status != 200)"]
CMD ["blackjack", "serve"]
