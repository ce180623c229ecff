package io.github.flinkunpack;

import java.util.HashMap;
import java.util.Map;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.testutils.MiniClusterResourceConfiguration;
import org.apache.flink.test.junit5.MiniClusterExtension;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The base of tests that run Flink jobs. */
public abstract class SharedCluster {
    @RegisterExtension
    static final MiniClusterExtension CLUSTER = new MiniClusterExtension(new MiniClusterResourceConfiguration.Builder()
            .setConfiguration(Configuration.fromMap(Map.of(
                    "rest.bind-address",
                    "127.0.0.1",
                    "jobmanager.bind-host",
                    "127.0.0.1",
                    "taskmanager.bind-host",
                    "127.0.0.1")))
            .setNumberSlotsPerTaskManager(4)
            .build());

    /** One slot and no Kryo, then pairs of keys and values. */
    protected static Configuration settings(String... pairs) {
        Map<String, String> settings =
                new HashMap<>(Map.of("parallelism.default", "1", "pipeline.generic-types", "false"));
        for (int i = 0; i < pairs.length; i += 2) {
            settings.put(pairs[i], pairs[i + 1]);
        }
        return Configuration.fromMap(settings);
    }
}
