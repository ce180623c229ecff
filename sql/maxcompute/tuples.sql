-- Several values in one pass: a URL's parts, two of its parameters, and two keys inside one of those.
SELECT u.host, q.item, k.size, k.colour
FROM (VALUES ('https://shop.example/add?item=17&options=size:L;colour:red'), ('https://shop.example/add?item=4')) AS clicks(url),
  LATERAL TABLE(SPLITURI_TUPLE(url, 'host', 'query')) AS u,
  LATERAL TABLE(SPLITQUERY_TUPLE(u.query, 'item', 'options')) AS q,
  LATERAL TABLE(KEYVALUE_TUPLE(q.options, ';', ':', 'size', 'colour')) AS k;
-- shop.example | 17 | L | red
-- shop.example | 4 | NULL | NULL
