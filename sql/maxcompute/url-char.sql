-- The category and the item of pages that are named list-<category>-<item>.htm.
SELECT UDF_GET_URL_CHAR(url, 2) AS category, UDF_GET_URL_CHAR(url, 1) AS item
FROM (VALUES ('https://shop.example/list-tea-17.htm?from=a-b'), ('https://shop.example/list-cups-4.html')) AS pages(url);
-- tea | 17
-- cups | 4
