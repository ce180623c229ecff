-- Who sends visitors. Only web schemes count: android-app://com.google.android.gm/ names an app, not a domain.
SELECT referring_domain, COUNT(*) AS referrals
FROM (
  SELECT REGISTRABLE_DOMAIN(SPLITURI(referer, 'host')) AS referring_domain
  FROM access_log
  WHERE LOWER(SPLITURI(referer, 'scheme')) IN ('http', 'https'))
WHERE referring_domain IS NOT NULL
GROUP BY referring_domain
ORDER BY referrals DESC, referring_domain LIMIT 20;
