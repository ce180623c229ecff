-- Traffic by the minute from Filebeat's ("message") or Fluent Bit's ("log") JSON. To access_log such a
-- line is bad, so it is in raw_line. For a job of your own, use the json format: see docs/access-logs.md.
SELECT FLOOR(p.event_time TO MINUTE) AS window_start, COUNT(*) AS requests, SUM(p.body_bytes_sent) AS bytes_sent
FROM (SELECT COALESCE(JSON_VALUE(raw_line, '$.message'), JSON_VALUE(raw_line, '$.log')) AS line FROM access_log),
  LATERAL TABLE(PARSE_ACCESS_LOG(line)) AS p
WHERE p.parse_error IS NULL
GROUP BY FLOOR(p.event_time TO MINUTE);
