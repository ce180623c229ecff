-- A row for each login of a user, from lists that belong together. The shorter list is padded with NULL.
SELECT t.*
FROM (VALUES (1, '192.0.2.1,192.0.2.2', '08:00,09:30'), (2, '192.0.2.3,192.0.2.4', '10:15')) AS l(user_id, ips, times),
  LATERAL TABLE(TRANS_ARRAY(1, ',', l.user_id, l.ips, l.times)) AS t(user_id, ip, login_time);
-- 1 | 192.0.2.1 | 08:00
-- 1 | 192.0.2.2 | 09:30
-- 2 | 192.0.2.3 | 10:15
-- 2 | 192.0.2.4 | NULL
