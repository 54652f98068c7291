package judge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** New standard streams for one case. A solution may close them without closing the JVM's. */
final class Streams {
    private final OutputStream pending;

    Streams(boolean isProgram) {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() { }
        }));
        // An input that is not a file comes from an interactor, which waits for the output.
        boolean atOnce = Boolean.getBoolean("judge.atOnce") || isProgram && !new File("/dev/stdin").isFile();
        OutputStream out = unclosable(FileDescriptor.out);
        pending = atOnce ? out : new BufferedOutputStream(out, 1 << 16);
        System.setOut(printStream(new BufferedOutputStream(pending) {
            /** Where nobody can see the delay, a system call for each print is saved. */
            @Override
            public synchronized void flush() throws IOException {
                pending.write(buf, 0, count);
                count = 0;
            }
        }));
        System.setErr(printStream(unclosable(FileDescriptor.err)));
    }

    private static PrintStream printStream(OutputStream out) {
        return new PrintStream(out, true, StandardCharsets.UTF_8);
    }

    private static OutputStream unclosable(FileDescriptor descriptor) {
        return new FileOutputStream(descriptor) {
            @Override
            public void close() { }
        };
    }

    /** Writes out all that the JVM's own System.out would have written by now. */
    void flush() {
        try {
            pending.flush();
        } catch (IOException closed) {
            // The solution closed the descriptor itself.
        }
    }
}
