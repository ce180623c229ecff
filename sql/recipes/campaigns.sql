-- Campaign attribution: each client belongs to the campaign of its first tagged request,
-- and what it requests from then on counts for that campaign.
WITH first_touch AS (
  SELECT remote_addr, event_time, utm_source, utm_campaign
  FROM (
    SELECT remote_addr, event_time, utm_source, utm_campaign,
      ROW_NUMBER() OVER (PARTITION BY remote_addr ORDER BY event_time) AS touch
    FROM (
      SELECT remote_addr, CAST(event_time AS TIMESTAMP(3)) AS event_time, utm_source, utm_campaign
      FROM access_log, LATERAL TABLE(SPLITQUERY_TUPLE(query, 'utm_source', 'utm_campaign'))
      WHERE utm_source <> ''))
  WHERE touch = 1)
SELECT utm_source, utm_campaign, COUNT(DISTINCT l.remote_addr) AS clients, COUNT(*) AS requests
FROM access_log AS l
JOIN first_touch AS f ON l.remote_addr = f.remote_addr AND CAST(l.event_time AS TIMESTAMP(3)) >= f.event_time
GROUP BY utm_source, utm_campaign
ORDER BY clients DESC, utm_source, utm_campaign LIMIT 20;
