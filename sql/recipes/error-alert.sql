-- An alert: each minute, the last five, if they had at least 5 requests and over 5% of them failed.
WITH requests AS (SELECT event_time, status FROM access_log WHERE parse_error IS NULL)
SELECT window_end, COUNT(*) AS requests, ROUND(AVG(IF(status >= 500, 1e0, 0e0)), 3) AS share_5xx
FROM TABLE(HOP(TABLE requests, DESCRIPTOR(event_time), INTERVAL '1' MINUTE, INTERVAL '5' MINUTE))
GROUP BY window_start, window_end
HAVING COUNT(*) >= 5 AND AVG(IF(status >= 500, 1e0, 0e0)) > 0.05;
