-- The 95th percentile of latency by endpoint, in seconds. The pattern needs $request_time or %D,
-- as ingress-nginx has. Flink 1.20 has no PERCENTILE: see latency-1.20.sql.
SELECT PATH_TEMPLATE(request_path) AS endpoint, COUNT(*) AS requests,
  ROUND(PERCENTILE(CAST(request_time AS DOUBLE), 0.95), 3) AS p95
FROM access_log
WHERE request_path IS NOT NULL AND request_time IS NOT NULL
GROUP BY PATH_TEMPLATE(request_path)
ORDER BY p95 DESC, endpoint LIMIT 20;
