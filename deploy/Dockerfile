# Untested: this image has not been built. From the project's root:
#   docker build -f deploy/Dockerfile -t dudo .
#   docker run -p 3836:3836 -v dudo:/data -e DUDO_PUBLIC_URL=http://192.168.1.20:3836 dudo
# A container cannot see the address that phones reach it by, so DUDO_PUBLIC_URL is needed.
FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE requirements/run.txt /project/
COPY src /project/src
RUN pip install --no-cache-dir --require-hashes -r /project/run.txt \
    && pip install --no-cache-dir --no-deps /project \
    && useradd --system dudo \
    && install -d -o dudo -m 700 /data

USER dudo
ENV DUDO_DATA=/data
VOLUME /data
EXPOSE 3836
CMD ["dudo", "serve"]
