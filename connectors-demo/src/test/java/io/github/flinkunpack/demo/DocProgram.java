package io.github.flinkunpack.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/** A complete program from the manual, with the lines that it prints. */
record DocProgram(String name, String source, List<String> output) {
    private static final Pattern PROGRAM =
            Pattern.compile("```java\n([^`]*?public class (\\w+)[^`]*)```\n\n```text\n([^`]*)```");

    static List<DocProgram> allIn(String page) {
        List<DocProgram> programs = PROGRAM.matcher(page)
                .results()
                .map(found -> new DocProgram(
                        found.group(2), found.group(1), found.group(3).lines().toList()))
                .toList();
        assertThat(programs)
                .as("every Java block is a program with its output")
                .hasSize(page.split("```java\n", -1).length - 1);
        return programs;
    }

    void compile(Path classes, UnaryOperator<String> edit) throws IOException {
        Path file = Files.writeString(classes.resolve(name + ".java"), edit.apply(source));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "--release",
                                "17",
                                "-proc:none",
                                "-d",
                                classes.toString(),
                                file.toString()))
                .isZero();
    }

    @Override
    public String toString() {
        return name;
    }
}
