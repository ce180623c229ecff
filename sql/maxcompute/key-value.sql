-- One value of key-value text, by either name, and all of it as a map.
SELECT UDF_EXTRACT_KEY_VALUE_WITH_SPLIT(s, '|', '=', 'city'), KEYVALUE(s, '|', '=', 'age'), KEYVALUE_MAP(s, '|', '=')
FROM (VALUES ('city=Hangzhou|age=30'), ('city=Osaka')) AS users(s);
-- Hangzhou | 30 | {age=30, city=Hangzhou}
-- Osaka | NULL | {city=Osaka}
