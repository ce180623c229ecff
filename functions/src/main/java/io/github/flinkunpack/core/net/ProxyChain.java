package io.github.flinkunpack.core.net;

import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Slice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hops of a request: the addresses of {@code X-Forwarded-For}, then the peer that the server saw. */
public final class ProxyChain {
    private ProxyChain() {}

    /**
     * The rightmost hop that is not trusted, else the leftmost; null if that one is no address. What stands
     * further left was written by the client, and may be made up.
     */
    public static @Nullable Slice client(Slice peer, Slice forwardedFor, List<IpRange> trusted) {
        Slice hop = peer.trim();
        int unread = forwardedFor.is('-') ? forwardedFor.start : forwardedFor.end;
        while (true) {
            IpAddress address = IpAddress.parse(hop);
            if (address == null) {
                return null;
            }
            if (!IpRange.anyContains(trusted, address)) {
                return hop;
            }
            Slice earlier = Slice.EMPTY;
            while (earlier.isEmpty() && unread > forwardedFor.start) {
                int from = Bytes.afterLast(forwardedFor.bytes, forwardedFor.start, unread, ',');
                earlier = forwardedFor.slice(from, unread).trim();
                unread = from - 1;
            }
            if (earlier.isEmpty()) {
                return hop;
            }
            hop = earlier;
        }
    }
}
