FROM maven:3.9.9-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN mvn -B -q -Dquick -Dmaven.test.skip -pl functions package \
 && mvn -B -q -N -Dquick dependency:copy -DoutputDirectory=/jars \
      -Dartifact=org.apache.flink:flink-sql-connector-kafka:5.0.0-2.2 \
 && cp functions/target/flink-unpack-*.jar /jars/

FROM flink:2.2.1-scala_2.12-java17
COPY --from=build /jars/ /opt/flink/lib/
# A new volume takes this folder's owner, and Flink does not run as root.
USER root
RUN mkdir /checkpoints && chown flink:flink /checkpoints
USER flink
