package io.github.flinkunpack.servers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A web server of the test's own, on loopback. */
final class Server implements AutoCloseable {
    private final Process process;
    private final int port;

    Server(int port, Path log, String... command) throws Exception {
        this.port = port;
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        while (true) {
            try {
                new Socket(InetAddress.getLoopbackAddress(), port).close();
                return;
            } catch (ConnectException notYet) {
                assertThat(process.waitFor(20, TimeUnit.MILLISECONDS))
                        .as("ended: %s", Files.readString(log))
                        .isFalse();
            }
        }
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** The loopback addresses that this machine has. */
    static List<String> addresses() {
        try {
            new ServerSocket(0, 1, InetAddress.getAllByName("::1")[0]).close();
            return List.of("127.0.0.1", "::1");
        } catch (IOException noIpv6) {
            return List.of("127.0.0.1");
        }
    }

    void send(String address, String request) throws IOException {
        try (Socket socket = new Socket(InetAddress.getAllByName(address)[0], port)) {
            socket.setSoTimeout(10_000);
            socket.getOutputStream().write(request.getBytes(UTF_8));
            socket.getInputStream().transferTo(OutputStream.nullOutputStream());
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
