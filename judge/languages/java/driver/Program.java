package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts and ends a whole program as the java command would. */
final class Program {
    /** From then on, main may be an instance's method, and may take no arguments. */
    private static final int FIRST_JDK_WITH_INSTANCE_MAIN = 25;

    /** Null if the class has none. */
    static Method mainOf(Class<?> owner) {
        Method main = find(owner, String[].class);
        if (Runtime.version().feature() >= FIRST_JDK_WITH_INSTANCE_MAIN)
            return main != null ? main : find(owner);
        return main != null && Modifier.isStatic(main.getModifiers()) ? main : null;
    }

    private static Method find(Class<?> owner, Class<?>... parameters) {
        if (owner == null) return null;
        Method main;
        try {
            main = owner.getDeclaredMethod("main", parameters);
        } catch (NoSuchMethodException inherited) {
            return find(owner.getSuperclass(), parameters);
        }
        int modifiers = main.getModifiers();
        boolean usable = Modifier.isStatic(modifiers) && parameters.length > 0
                || main.getReturnType() == void.class && !Modifier.isPrivate(modifiers);
        return usable && main.trySetAccessible() ? main : null;
    }

    /** Says whether main returned. If it threw, the thread's handler has had the exception. */
    static boolean callMain(Class<?> owner, String[] words) throws ReflectiveOperationException {
        Method main = mainOf(owner);
        Object[] arguments = main.getParameterCount() == 0 ? null : new Object[] {words};
        try {
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = owner.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, arguments);
            return true;
        } catch (InvocationTargetException thrown) {
            Thread self = Thread.currentThread();
            self.getUncaughtExceptionHandler().uncaughtException(self, thrown.getCause());
            return false;
        }
    }

    /** A program ends only when its threads have. */
    static void joinThreads() throws InterruptedException {
        Thread.interrupted();
        while (joinOneThread()) { }
    }

    private static boolean joinOneThread() throws InterruptedException {
        Thread self = Thread.currentThread();
        Thread[] alive = new Thread[self.getThreadGroup().activeCount() + 16];
        for (int index = self.getThreadGroup().enumerate(alive) - 1; index >= 0; index--)
            if (alive[index] != self && !alive[index].isDaemon()) {
                alive[index].join();
                return true;
            }
        return false;
    }
}
