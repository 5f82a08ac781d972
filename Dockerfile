FROM python:3.13-slim AS build
COPY . /src
RUN python -m venv /opt/hanpan \
    && /opt/hanpan/bin/pip install --no-cache-dir --constraint /src/requirements.lock /src

FROM python:3.13-slim
# A new volume takes the owner and the mode of /data.
RUN useradd --uid 1000 hanpan && install -d -o hanpan -g hanpan -m 0700 /data
COPY --from=build /opt/hanpan /opt/hanpan
ENV PATH=/opt/hanpan/bin:$PATH \
    HANPAN_DATABASE=/data/hanpan.db
USER hanpan
WORKDIR /data
VOLUME /data
CMD ["hanpan"]
