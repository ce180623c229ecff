package io.github.flinkunpack.core.net;

import io.github.flinkunpack.core.text.Bytes;
import io.github.flinkunpack.core.text.Slice;
import java.util.List;

/** A range of addresses in CIDR notation. An address alone is a range of one. */
public final class IpRange {
    private final IpAddress network;
    private final int bits;

    private IpRange(IpAddress network, int bits) {
        this.network = network;
        this.bits = bits;
    }

    /** @throws IllegalArgumentException if the text is no range */
    public static IpRange of(Slice text) {
        int slash = Bytes.indexOf(text.bytes, text.start, text.end, '/');
        IpAddress network = IpAddress.parse(text.slice(text.start, slash));
        if (network != null && slash == text.end) {
            return new IpRange(network, network.bits());
        }
        int digits = text.end - slash - 1;
        if (network != null
                && digits >= 1
                && digits <= 3
                && Bytes.skipDigits(text.bytes, slash + 1, text.end) == text.end) {
            boolean writtenAsV6 = Bytes.indexOf(text.bytes, text.start, slash, ':') < slash;
            int mappedBits = writtenAsV6 ? IpAddress.V6_BITS - network.bits() : 0;
            int bits = Integer.parseInt(text.slice(slash + 1, text.end).toString()) - mappedBits;
            if (bits >= 0 && bits <= network.bits()) {
                return new IpRange(network, bits);
            }
        }
        throw new IllegalArgumentException(
                "'" + text + "' is no CIDR range; write one such as '10.0.0.0/8' or '2001:db8::/32'");
    }

    public static boolean anyContains(List<IpRange> ranges, IpAddress address) {
        for (IpRange range : ranges) {
            if (range.network.sharesPrefix(address, range.bits)) {
                return true;
            }
        }
        return false;
    }
}
