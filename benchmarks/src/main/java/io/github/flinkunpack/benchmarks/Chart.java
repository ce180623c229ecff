package io.github.flinkunpack.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Ratios as an SVG bar chart, on a background of its own so that it reads in any theme. */
final class Chart {
    private static final Pattern ROW_OF_TABLE = Pattern.compile("(?m)^\\| (.*?) \\| (.*?) \\|.*\\*\\*([\\d.]+)×");
    private static final int LEFT = 230;
    private static final int LONGEST = 330;
    private static final int ROW = 28;

    private record Bar(String name, String other, double ratio) {}

    private Chart() {}

    /** Draws the first table of the page's results. */
    static String of(String page) {
        String table = page.split("\n### ", 3)[1].replace("`", "");
        List<Bar> results = ROW_OF_TABLE
                .matcher(table)
                .results()
                .map(row -> new Bar(row.group(1), row.group(2), Double.parseDouble(row.group(3))))
                .toList();
        double most = results.stream().mapToDouble(Bar::ratio).max().orElseThrow();
        StringBuilder svg = new StringBuilder(String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="860" height="%d" font-family="sans-serif" font-size="13" fill="#222">
                <rect width="100%%" height="100%%" fill="#fff"/>
                <text x="12" y="24" font-size="15" font-weight="bold">Rows a second in Flink SQL, as a multiple of the fastest built-in way</text>
                """, 52 + ROW * results.size()));
        int top = 42;
        for (Bar result : results) {
            long length = Math.round(LONGEST * result.ratio() / most);
            svg.append(String.format(
                    Locale.ROOT,
                    """
                    <text x="%d" y="%d" text-anchor="end">%s</text>
                    <rect x="%d" y="%d" width="%d" height="18" fill="#1f6fb2"/>
                    <text x="%d" y="%2$d"><tspan font-weight="bold">%.1f×</tspan><tspan dx="8" fill="#666">%s</tspan></text>
                    """,
                    LEFT - 10,
                    top + 14,
                    result.name(),
                    LEFT,
                    top,
                    length,
                    LEFT + length + 8,
                    result.ratio(),
                    result.other()));
            top += ROW;
        }
        return svg.append("</svg>\n").toString();
    }
}
