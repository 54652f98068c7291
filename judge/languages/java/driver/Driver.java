package judge;

import java.io.File;
import java.io.FileDescriptor;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;

/** Runs one Java solution's cases, each in a new class loader unless they share. A fault ends it. */
public final class Driver extends Thread
        implements Thread.UncaughtExceptionHandler, sun.misc.SignalHandler {
    /** Tells the judge to use the kernel's count, because other threads did some of the work. */
    private static final double UNKNOWN_TIME = -1;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Map<String, byte[]> code;
    private final URL[] includes;
    private final String fileName;
    private final Entry entry;
    private final Wire wire;
    private Streams streams;
    private Loader loader;
    private List<Object> pristine;

    /** Classes, includes, file name, stack size, class name, calls, usage and three descriptors. */
    public static void main(String[] arguments) throws IOException {
        new Driver(arguments).start();
    }

    private Driver(String[] arguments) throws IOException {
        super(new ThreadGroup("main"), null, "main", Long.parseLong(arguments[3]));
        code = Loader.readClasses(new File(arguments[0]), "");
        List<URL> urls = new ArrayList<>();
        for (String path : arguments[1].split(":"))
            if (!path.isEmpty()) urls.add(new File(path).toURI().toURL());
        includes = urls.toArray(new URL[0]);
        fileName = arguments[2];
        entry = new Entry(arguments[4], arguments[5], arguments[6]);
        wire = new Wire(arguments[8], arguments[9]);
    }

    @Override
    public void run() {
        try {
            freshLoader();
            String className = entry.locate(code.keySet(), loader);
            Thread.setDefaultUncaughtExceptionHandler(this);
            sun.misc.Signal.handle(new sun.misc.Signal("XCPU"), this);
            Runtime.getRuntime().addShutdownHook(new Thread(this::flushPrints, "flush"));
            TimeZone.getDefault(); // sets a property the first time
            pristine = sharedState();
            wire.replyText(Wire.READY, className);
            if (entry.isProgram() && Boolean.getBoolean("judge.alone")) runProgramAlone();
            else while (true) runCase();
        } catch (Throwable failure) {
            uncaughtException(this, failure);
        }
    }

    private void runCase() throws Exception {
        wire.receive();
        streams = new Streams(entry.isProgram());
        if (loader == null || System.getenv("JUDGE_SHARED") == null) freshLoader();
        if (wire.operation == Wire.RUN_PROGRAM) runProgram();
        else if (wire.operation == Wire.MEASURE) measure();
        else converse();
        flushPrints();
        if (Boolean.getBoolean("judge.hasHooks")) System.exit(0);
        boolean open = FileDescriptor.in.valid() && FileDescriptor.out.valid();
        if (!open || !FileDescriptor.err.valid() || !sharedState().equals(pristine))
            Runtime.getRuntime().halt(0);
        Thread.interrupted();
        wire.endCase();
    }

    private void freshLoader() throws IOException {
        if (loader != null) loader.close();
        setContextClassLoader(loader = new Loader(code, includes));
    }

    /** What a solution can change that a new class loader would not reset. */
    private List<Object> sharedState() {
        return Arrays.asList(new HashMap<>(System.getProperties()), Locale.getDefault(),
                TimeZone.getDefault(), Thread.getDefaultUncaughtExceptionHandler(), getName(),
                new File(".").list().length);
    }

    private double clock() {
        return threads.getCurrentThreadCpuTime() / 1e9;
    }

    private double since(double started, long threadsStarted) {
        double time = clock() - started;
        return threads.getTotalStartedThreadCount() == threadsStarted ? time : UNKNOWN_TIME;
    }

    private void converse() throws Exception {
        long threadsStarted = threads.getTotalStartedThreadCount();
        double started = clock();
        Class<?> solution = entry.load(loader);
        double load = clock() - started;
        Caller caller = entry.caller(solution, wire);
        while (wire.operation != Wire.END) {
            Caller.Step[] steps = caller.read(wire);
            try {
                started = clock();
                Caller.Step last = caller.call(steps);
                double time = since(started, threadsStarted);
                last.write();
                wire.reply(Wire.ANSWER, time, load);
            } catch (Wire.WrongType wrong) {
                wire.replyText(Wire.WRONG_TYPE, wrong.where + " is " + wrong.getMessage());
            }
            if (wire.operation == Wire.LAST_CALL) break;
            wire.receive();
        }
    }

    private void runProgram() throws Exception {
        long threadsStarted = threads.getTotalStartedThreadCount();
        double started = clock();
        Class<?> program = entry.load(loader);
        double loaded = clock();
        boolean returned = Program.callMain(program, wire.words());
        Program.joinThreads();
        if (!returned) System.exit(1);
        synchronized (wire) {
            wire.reply(Wire.ANSWER, since(loaded, threadsStarted), loaded - started);
        }
    }

    /** With the JVM's own class loader and streams. The JVM then ends as it does for any program. */
    private void runProgramAlone() throws Exception {
        setContextClassLoader(ClassLoader.getSystemClassLoader());
        wire.receive();
        if (Program.callMain(entry.load(ClassLoader.getSystemClassLoader()), wire.words())) return;
        Program.joinThreads();
        System.exit(1);
    }

    private void measure() throws Exception {
        long threadsStarted = threads.getTotalStartedThreadCount();
        boolean repeatable = new Batches(entry, loader, wire, this::clock).serve(() ->
                threads.getTotalStartedThreadCount() == threadsStarted && sharedState().equals(pristine));
        if (!repeatable) giveUp(Wire.MEASURED, "");
    }

    // ---- Prints and failures

    private void flushPrints() {
        if (streams != null) streams.flush();
    }

    /** The judge's notice that the time is up. */
    @Override
    public void handle(sun.misc.Signal signal) {
        String frames = frames(getStackTrace());
        giveUp(Wire.CRASH, "the solution got SIGXCPU\0" + (frames.isEmpty() ? "" : frames + "stopped here"));
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        while (failure.getCause() != null && (failure instanceof InvocationTargetException
                || failure instanceof ExceptionInInitializerError)) failure = failure.getCause();
        if (thread == this || failure instanceof OutOfMemoryError) loader = null; // frees its memory
        if (failure instanceof Entry.Unfit)
            giveUp(Wire.UNFIT, fileName + ": " + failure.getMessage());
        if (failure instanceof Entry.Refused) giveUp(Wire.CRASH, failure.getMessage());
        if (failure instanceof OutOfMemoryError
                || failure instanceof StackOverflowError && !Boolean.getBoolean("judge.fixedStack"))
            giveUp(Wire.OUT_OF_MEMORY, failure.getClass().getSimpleName());
        StackTraceElement[] trace = failure.getStackTrace();
        String innermost = trace.length > 0 ? trace[0].getClassName() : "";
        String summary = failure.toString().replace('\0', ' ');
        String report = summary + "\0" + frames(trace) + summary + "\0" + innermost;
        if (thread == this || !entry.isProgram()) giveUp(Wire.CRASH, report);
        else tell(Wire.THREAD_CRASH, report);
    }

    /** The solution's own frames, innermost last. */
    private String frames(StackTraceElement[] trace) {
        StringBuilder text = new StringBuilder();
        int shown = 0;
        for (StackTraceElement frame : trace)
            if (isOwn(frame) && shown++ < 8)
                text.insert(0, fileName + ":" + frame.getLineNumber() + " in "
                        + frame.getClassName() + "." + frame.getMethodName() + "\n");
        return text.toString();
    }

    private boolean isOwn(StackTraceElement frame) {
        return Loader.NAME.equals(frame.getClassLoaderName()) || code.containsKey(frame.getClassName());
    }

    private void tell(byte kind, String text) {
        synchronized (wire) {
            try {
                wire.replyText(kind, text.substring(0, Math.min(text.length(), 20000)));
            } catch (IOException gone) {
                // There is nobody left to tell.
            }
        }
    }

    private void giveUp(byte kind, String text) {
        synchronized (wire) {
            try {
                tell(kind, text);
                flushPrints();
            } finally {
                Runtime.getRuntime().halt(entry.isProgram() ? 1 : 0);
            }
        }
    }
}
