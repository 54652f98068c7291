package judge;

import java.nio.ByteBuffer;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;

/** Warm calls for `judge compare`, as wire.py describes them. The solution stays compiled. */
final class Batches {
    /** Calls this brief hold no wait for the core, and share a reading of the CPU clock. */
    private static final long BRIEF_NANOS = 20_000;

    /** Keeps the JIT from dropping work whose answer nobody reads. */
    private static volatile Caller.Step answer;

    private final Wire wire;
    private final Loader loader;
    private final DoubleSupplier cpuClock;
    private final Class<?> solution;
    private final Caller caller;
    private final Statics statics;
    private final double load;
    private int classesChecked;
    private double cpuBefore;
    private long cpuReadAt = System.nanoTime() - BRIEF_NANOS;

    Batches(Entry entry, Loader loader, Wire wire, DoubleSupplier cpuClock) throws Exception {
        this.wire = wire;
        this.loader = loader;
        this.cpuClock = cpuClock;
        double started = cpuClock.getAsDouble();
        solution = entry.load(loader);
        load = cpuClock.getAsDouble() - started;
        caller = entry.caller(solution, wire);
        statics = Statics.of(solution);
    }

    /** True at the judge's end, and false once a call has left something that cannot be reset. */
    boolean serve(BooleanSupplier jvmIsUnchanged) throws Exception {
        if (statics == null) return false;
        for (; wire.operation != Wire.END; wire.receive()) {
            double deadline = cpuClock.getAsDouble() + wire.seconds;
            for (boolean first = true; first || cpuClock.getAsDouble() < deadline; first = false)
                if (!repeat(first)) return false;
            if (!jvmIsUnchanged.getAsBoolean()) return false;
            wire.reply(Wire.MEASURED, 0, load);
        }
        return true;
    }

    private boolean repeat(boolean keepsAnswers) throws Exception {
        while (wire.nextCase()) {
            timeOneCall(keepsAnswers);
            if (anotherClassHasStatics()) return false;
        }
        return true;
    }

    private void timeOneCall(boolean keepsAnswer) throws Exception {
        Caller.Step[] steps = caller.read(wire);
        int timeAt = wire.room(12).putDouble(0).putInt(0).position() - 12; // room for it and the size
        double time = time(steps);
        if (keepsAnswer) answer.write();
        ByteBuffer reply = wire.room(0).putDouble(timeAt, time);
        reply.putInt(timeAt + 8, reply.position() - timeAt - 12);
        if (!keepsAnswer) reply.position(timeAt + 8);
        answer = null;
        caller.instance = null;
        statics.restore();
    }

    /** A method of its own, so that the JIT does not spend its inlining on the wire. */
    private double time(Caller.Step[] steps) throws Exception {
        if (System.nanoTime() - cpuReadAt > BRIEF_NANOS) {
            cpuBefore = cpuClock.getAsDouble();
            cpuReadAt = System.nanoTime();
        }
        long before = System.nanoTime(), started = System.nanoTime();
        Caller.Step last = caller.call(steps);
        long wall = (System.nanoTime() - started) - (started - before);
        answer = last;
        double time = Math.max(wall, 0) / 1e9;
        return wall > BRIEF_NANOS ? Math.min(time, cpuClock.getAsDouble() - cpuBefore) : time;
    }

    /** Its initialiser would run in the first call alone. */
    private boolean anotherClassHasStatics() {
        while (classesChecked < loader.defined.size()) {
            Class<?> used = loader.defined.get(classesChecked++);
            if (used != solution && Statics.existIn(used)) return true;
        }
        return false;
    }
}
