-- The 95th percentile of latency by endpoint without PERCENTILE, in batch mode: the least latency that
-- 95% of the requests do not exceed. PERCENTILE interpolates between two requests instead.
SELECT endpoint, MAX(requests) AS requests, MIN(latency) AS p95
FROM (
  SELECT endpoint, latency,
    COUNT(*) OVER (PARTITION BY endpoint) AS requests,
    ROW_NUMBER() OVER (PARTITION BY endpoint ORDER BY latency) AS place
  FROM (
    SELECT PATH_TEMPLATE(request_path) AS endpoint, CAST(request_time AS DOUBLE) AS latency
    FROM access_log
    WHERE request_path IS NOT NULL AND request_time IS NOT NULL))
WHERE place >= 0.95 * requests
GROUP BY endpoint
ORDER BY p95 DESC, endpoint LIMIT 20;
