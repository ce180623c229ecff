-- For a standing job, submitted with the SQL client. The demo makes its own settings.
LOAD MODULE unpack;
SET 'pipeline.name' = 'flink-unpack-pipeline';
SET 'pipeline.object-reuse' = 'true';
SET 'table.local-time-zone' = 'UTC';
-- Results become visible with each checkpoint.
SET 'execution.checkpointing.interval' = '5s';
-- Each result is then written once a second, not once a line.
SET 'table.exec.mini-batch.enabled' = 'true';
SET 'table.exec.mini-batch.allow-latency' = '1s';
SET 'table.exec.mini-batch.size' = '100000';
