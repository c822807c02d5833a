# The tags name Ubuntu 24.04. Without that, they move to each new release and its different tools.
FROM maven:3.9-eclipse-temurin-17-noble AS build
WORKDIR /source
COPY . .
RUN mvn --batch-mode --no-transfer-progress -Dquick -Dmaven.test.skip=true -pl app-batch -am package \
    && mv app-batch/target/unpacked/triage-* /opt/triage

FROM eclipse-temurin:17-jre-noble
COPY --from=build /opt/triage /opt/triage
# The launcher keeps its class-data archive below HOME.
ENV PATH=/opt/triage/bin:$PATH HOME=/tmp
RUN mkdir /data && chown 10001:10001 /data
WORKDIR /data
USER 10001:10001
ENTRYPOINT ["triage"]
CMD ["--help"]
