#!/usr/bin/env bash
# Prints made-up access-log lines for now: about ten a second, without end.
set -euo pipefail
targets=(/ / /products /products/17 /cart '/?utm_source=newsletter&utm_medium=email&utm_campaign=spring')
referers=(- - https://www.example.org/ https://blog.example.net/coffee)
statuses=(200 200 200 200 200 200 200 304 404 502)
while true; do
  printf '192.0.2.%d - - [%s] "GET %s HTTP/1.1" %d %d "%s" "Mozilla/5.0"\n' $((RANDOM % 254 + 1)) \
    "$(LC_ALL=C date '+%d/%b/%Y:%H:%M:%S %z')" "${targets[RANDOM % ${#targets[@]}]}" \
    "${statuses[RANDOM % ${#statuses[@]}]}" "$RANDOM" "${referers[RANDOM % ${#referers[@]}]}"
  sleep 0.1
done
