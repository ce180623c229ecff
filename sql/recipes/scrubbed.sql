-- A copy that is safe to hand on: masked addresses, no user names, and only the allowed parameters,
-- in the referer too. Bad lines are left out, since nothing is known of what they hold.
SELECT event_time, IP_MASK(remote_addr, 24, 48) AS remote_addr, request_method,
  URI_KEEP_PARAMS(path, 'page', 'utm_*') AS path, status, body_bytes_sent,
  URI_KEEP_PARAMS(referer, 'page', 'utm_*') AS referer
FROM access_log
WHERE parse_error IS NULL;
