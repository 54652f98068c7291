package judge;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;

/** Where a solution is entered: the problem's class and method, or a program's main. */
final class Entry {
    /** The solution lacks it. */
    static final class Unfit extends Exception {
        Unfit(String cause) {
            super(cause);
        }
    }

    /** The case cannot be handed to the solution, though others may be. */
    static final class Refused extends Exception {
        Refused(String cause) {
            super(cause);
        }
    }

    private final String wantedClass, calls, usage;
    private String className;

    /**
     * `calls` are the operations of a Caller. A program has no `wantedClass`,
     * and its `calls` are its own file's classes, which come before a neighbour's.
     */
    Entry(String wantedClass, String calls, String usage) {
        this.wantedClass = wantedClass;
        this.calls = calls;
        this.usage = usage;
    }

    boolean isProgram() {
        return wantedClass.isEmpty();
    }

    /** Finds the class, in any package, without running any of its code. */
    String locate(Collection<String> names, ClassLoader loader) throws Exception {
        int bestRank = 0;
        for (String name : names) {
            Class<?> candidate = loader.loadClass(name);
            String simple = name.substring(name.lastIndexOf('.') + 1);
            boolean isPublic = Modifier.isPublic(candidate.getModifiers()) && !simple.contains("$");
            int rank = isPublic ? 4 : simple.equals("Main") ? 3 : simple.contains("$") ? 1 : 2;
            Method main = isProgram() ? Program.mainOf(candidate) : null;
            if (Arrays.asList(calls.split(" ")).contains(simple)) rank += 4;
            if (main != null && Modifier.isStatic(main.getModifiers())) rank += 8;
            boolean fits = isProgram() ? main != null : simple.equals(wantedClass);
            if (fits && rank > bestRank) {
                className = name;
                bestRank = rank;
            }
        }
        if (isProgram()) {
            if (className == null) throw new Unfit("no class has public static void main(String[])");
            return className;
        }
        String expected = "; expected:\n" + usage;
        if (className == null) throw new Unfit("there is no class " + wantedClass + expected);
        try {
            caller(loader.loadClass(className), null);
            return className;
        } catch (Unfit unfit) {
            throw new Unfit(wantedClass + " " + unfit.getMessage() + expected);
        }
    }

    /** Runs the class's static initialisers. */
    Class<?> load(ClassLoader loader) throws ClassNotFoundException {
        return Class.forName(className, true, loader);
    }

    Caller caller(Class<?> solution, Wire wire) throws Unfit, ClassNotFoundException {
        return new Caller(solution, calls, wire);
    }
}
