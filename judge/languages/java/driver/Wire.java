package judge;

import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Requests and replies, as wire.py describes them. */
final class Wire {
    static final byte CALL = 'C', LAST_CALL = 'L', RUN_PROGRAM = 'R', MEASURE = 'M', END = 'E';
    static final byte READY = 'R', ANSWER = 'A', WRONG_TYPE = 'W', CRASH = 'C';
    static final byte OUT_OF_MEMORY = 'O', UNFIT = 'U', MEASURED = 'M', THREAD_CRASH = 'T';
    private static final int REPLY_HEADER = 25;

    /** The answer holds something that its type cannot, such as a null. */
    static final class WrongType extends Exception {
        String where = "";

        WrongType(Object found) {
            super(found == null ? "null" : "the " + found.getClass().getSimpleName()
                    + (found instanceof Number || found instanceof String ? " " + found : ""));
        }

        WrongType inside(int index) {
            where = "[" + index + "]" + where;
            return this;
        }
    }

    byte operation;
    double seconds;
    ByteBuffer body;
    private ByteBuffer outgoing = buffer(4096).position(REPLY_HEADER);
    private final DataInputStream requests;
    private final OutputStream replies;

    Wire(String requestDescriptor, String replyDescriptor) throws IOException {
        requests = new DataInputStream(new FileInputStream("/dev/fd/" + requestDescriptor));
        replies = new FileOutputStream("/dev/fd/" + replyDescriptor);
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    void receive() throws IOException {
        ByteBuffer header = buffer(13);
        requests.readFully(header.array());
        body = buffer(header.getInt());
        operation = header.get();
        seconds = header.getDouble();
        requests.readFully(body.array());
    }

    void reply(byte kind, double time, double load) throws IOException {
        int size = outgoing.position();
        outgoing.position(0).putInt(0x3147444A).putInt(size - 8); // "JDG1"
        outgoing.put(kind).putDouble(time).putDouble(load);
        replies.write(outgoing.array(), 0, size);
        if (outgoing.capacity() > 1 << 16) outgoing = buffer(4096).position(REPLY_HEADER);
    }

    void replyText(byte kind, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        outgoing.position(REPLY_HEADER);
        room(bytes.length).put(bytes);
        reply(kind, 0, 0);
    }

    /** A program's arguments, each of which the request ends with a zero byte. */
    String[] words() {
        String[] words = new String(body.array(), StandardCharsets.UTF_8).split("\0", -1);
        return java.util.Arrays.copyOf(words, words.length - 1);
    }

    /** An empty frame: the case is over, and this JVM can take another. */
    void endCase() throws IOException {
        replies.write(new byte[] {'J', 'D', 'G', '1', 0, 0, 0, 0});
    }

    /** Moves on to a batch's next case. After the last, it goes back to the start instead. */
    boolean nextCase() {
        boolean hasNext = body.hasRemaining();
        body.position(hasNext ? body.position() + 4 : 0);
        return hasNext;
    }

    /** The request's next bytes. */
    ByteBuffer take(int size) {
        return part(body, size);
    }

    String takeText(int size) {
        byte[] bytes = new byte[size];
        body.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** The reply's next bytes. */
    ByteBuffer claim(int size) {
        return part(room(size), size);
    }

    private static ByteBuffer part(ByteBuffer whole, int size) {
        ByteBuffer part = whole.slice().order(ByteOrder.LITTLE_ENDIAN);
        whole.position(whole.position() + size);
        return part;
    }

    ByteBuffer room(int size) {
        if (outgoing.remaining() < size)
            outgoing = buffer(2 * outgoing.position() + size).put(outgoing.flip());
        return outgoing;
    }
}
