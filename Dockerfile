# The server, with the app as its page. compose.yaml runs it behind Caddy.

FROM node:22-bookworm-slim AS node

FROM python:3.11-slim-bookworm AS build
COPY --from=node /usr/local /opt/node
ENV PATH=/opt/ninetynine/bin:/opt/node/bin:$PATH PIP_NO_CACHE_DIR=1
WORKDIR /build

COPY requirements requirements
RUN python3 -m venv /opt/ninetynine \
    && pip install --require-hashes --no-deps --requirement requirements/play.txt

COPY pyproject.toml README.md LICENSE ./
COPY src src
# The tools that build the package are pinned with the tests' packages.
RUN grep -o '^[a-z][^ ]*' requirements/test.txt > pins.txt \
    && PIP_CONSTRAINT=pins.txt pip install --no-deps .

COPY package.json package-lock.json .npmrc ./
COPY tools/static_app tools/static_app
RUN python3 tools/static_app/build.py /opt/app

FROM python:3.11-slim-bookworm
COPY --from=build /opt/ninetynine /opt/ninetynine
COPY --from=build /opt/app /opt/app
ENV PATH=/opt/ninetynine/bin:$PATH \
    NINETYNINE_HOST=0.0.0.0 \
    NINETYNINE_PORT=9999 \
    NINETYNINE_APP=/opt/app \
    NINETYNINE_DATABASE=/data/rooms.sqlite3
RUN install -d -m 700 -o 10099 /data
USER 10099:10099
VOLUME /data
WORKDIR /data
EXPOSE 9999
# Not urllib, which would go through any proxy that the environment names.
HEALTHCHECK --start-period=20s --timeout=10s CMD ["python3", "-c", "import http.client, os; \
server = http.client.HTTPConnection('127.0.0.1', int(os.environ['NINETYNINE_PORT'])); \
server.request('GET', '/healthz'); raise SystemExit(server.getresponse().status != 200)"]
# With no shell in between, the server gets the signal to stop.
CMD ["ninetynine", "serve"]
