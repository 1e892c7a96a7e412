# UNTESTED: this file has never been built. See docs/deployment.md.
FROM python:3.11-slim AS build
RUN python -m venv /opt/encaminha
COPY pyproject.toml requirements.lock README.md /src/
RUN /opt/encaminha/bin/pip install --no-cache-dir --require-hashes -r /src/requirements.lock
COPY webapp /src/webapp
COPY ingest /src/ingest
COPY migrations /src/migrations
COPY static /src/static
COPY templates /src/templates
RUN /opt/encaminha/bin/pip install --no-cache-dir --no-deps /src

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home --home-dir /var/lib/encaminha encaminha
COPY --from=build /opt/encaminha /opt/encaminha
ENV PATH=/opt/encaminha/bin:$PATH \
    ENCAMINHA_HOME=/var/lib/encaminha \
    PYTHONUNBUFFERED=1
USER encaminha
WORKDIR /var/lib/encaminha
VOLUME /var/lib/encaminha
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["encaminha", "serve", "--host", "0.0.0.0", "--port", "8000"]
