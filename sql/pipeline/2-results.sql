-- A topic for each result, written exactly once: read them with isolation.level = read_committed.
-- The sink's own transaction timeout, an hour, is above a broker's default limit, so it is set.

-- The options that the updating results share. It has no columns of its own.
CREATE TABLE result_options WITH (
  'connector' = 'upsert-kafka',
  'properties.bootstrap.servers' = 'localhost:9092',
  'properties.transaction.timeout.ms' = '900000',
  'properties.max.request.size' = '16777216',
  'sink.delivery-guarantee' = 'exactly-once',
  'key.format' = 'json',
  'value.format' = 'json',
  'value.json.timestamp-format.standard' = 'ISO-8601'
);

CREATE TABLE traffic (
  window_start TIMESTAMP_LTZ(3), requests BIGINT, bytes_sent BIGINT,
  PRIMARY KEY (window_start) NOT ENFORCED
) WITH ('topic' = 'traffic', 'sink.transactional-id-prefix' = 'unpack-traffic')
LIKE result_options;

CREATE TABLE top_pages (
  request_path STRING, page_views BIGINT,
  PRIMARY KEY (request_path) NOT ENFORCED
) WITH ('topic' = 'top_pages', 'sink.transactional-id-prefix' = 'unpack-top_pages')
LIKE result_options;

CREATE TABLE referring_hosts (
  referring_host STRING, referrals BIGINT,
  PRIMARY KEY (referring_host) NOT ENFORCED
) WITH ('topic' = 'referring_hosts', 'sink.transactional-id-prefix' = 'unpack-referring_hosts')
LIKE result_options;

CREATE TABLE campaigns (
  utm_source STRING, utm_medium STRING, utm_campaign STRING, visits BIGINT,
  PRIMARY KEY (utm_source, utm_medium, utm_campaign) NOT ENFORCED
) WITH ('topic' = 'campaigns', 'sink.transactional-id-prefix' = 'unpack-campaigns')
LIKE result_options;

CREATE TABLE errors (
  status INT, request_path STRING, errors BIGINT,
  PRIMARY KEY (status, request_path) NOT ENFORCED
) WITH ('topic' = 'errors', 'sink.transactional-id-prefix' = 'unpack-errors')
LIKE result_options;

CREATE TABLE line_counts (
  kind STRING, line_count BIGINT,
  PRIMARY KEY (kind) NOT ENFORCED
) WITH ('topic' = 'line_counts', 'sink.transactional-id-prefix' = 'unpack-line_counts')
LIKE result_options;

CREATE TABLE bad_lines (parse_error STRING, raw_line STRING) WITH (
  'connector' = 'kafka',
  'topic' = 'bad_lines',
  'properties.bootstrap.servers' = 'localhost:9092',
  'properties.transaction.timeout.ms' = '900000',
  'properties.max.request.size' = '16777216',
  'sink.delivery-guarantee' = 'exactly-once',
  'sink.transactional-id-prefix' = 'unpack-bad_lines',
  'format' = 'json'
);
