#!/usr/bin/env bash
# Submits sql/pipeline to the cluster that $FLINK_HOME is set up for, unless it already runs there.
# Usage: submit.sh KAFKA_HOST:PORT
set -euo pipefail
kafka=${1:?usage: submit.sh KAFKA_HOST:PORT}
pipeline=$(dirname "$0")/../sql/pipeline
job=flink-unpack-pipeline
[[ $kafka =~ ^[][A-Za-z0-9_.:,-]+$ ]] || { echo "error: $kafka is no HOST:PORT" >&2; exit 2; }

# A second job would fence the first one's transactions.
running=$("$FLINK_HOME/bin/flink" list --running)
if [[ $running == *" $job "* ]]; then
  echo "$job is already running."
  exit 0
fi

script=$(mktemp)
trap 'rm -f "$script"' EXIT
sed "s/localhost:9092/$kafka/" "$pipeline"/*.sql >"$script"
output=$("$FLINK_HOME/bin/sql-client.sh" -hist /dev/null -f "$script" 2>&1) || status=$?

# The client exits with 0 after a failed statement too.
if [ "${status:-0}" != 0 ] || [[ $output == *"[ERROR]"* ]] || [[ $output != *"Job ID"* ]]; then
  echo "$output" >&2
  echo "error: $job was not submitted" >&2
  exit 1
fi
grep "Job ID" <<<"$output"
