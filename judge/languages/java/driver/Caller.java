package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Takes the steps of steps.py on one instance of a loaded solution. Only `call` is its time. */
final class Caller {
    /** As on TopCoder: a request is one call's arguments, and the types are exactly the signature's. */
    private static final boolean ONE_CALL = Boolean.getBoolean("judge.oneCall");

    Object instance;
    private final List<Operation> operations = new ArrayList<>();
    private final Values values;
    private final Constructor<?> constructor;

    /** Each line is an operation: its name, answer, holder, counted, hidden, and then its inputs. */
    Caller(Class<?> owner, String lines, Wire wire) throws Entry.Unfit, ClassNotFoundException {
        values = new Values(wire);
        for (String line : lines.split("\n"))
            operations.add(new Operation(owner, line.split(" "), operations.isEmpty()));
        constructor = (Constructor<?>) operations.get(0).target;
    }

    private static final class Operation {
        final String answer;
        final int holder, hidden;
        final boolean counted, answers;
        final String[] inputs;
        final Type[] types;
        final Executable target;

        Operation(Class<?> owner, String[] words, boolean constructs)
                throws Entry.Unfit, ClassNotFoundException {
            answer = words[1];
            answers = !answer.equals("void");
            holder = Integer.parseInt(words[2]);
            counted = Boolean.parseBoolean(words[3]);
            hidden = Integer.parseInt(words[4]);
            inputs = Arrays.copyOfRange(words, 5, words.length);
            target = choose(owner, words[0], constructs);
            target.setAccessible(true);
            types = new Type[inputs.length];
            for (int index = 0; index < inputs.length; index++)
                types[index] = index < hidden
                        ? owner.getClassLoader().loadClass(inputs[index])
                        : target.getGenericParameterTypes()[index - hidden];
        }

        /** Among overloads that fit, a public one comes first, and then the closest in its types. */
        private Executable choose(Class<?> owner, String name, boolean constructs) throws Entry.Unfit {
            List<Executable> candidates = new ArrayList<>();
            if (constructs) candidates.addAll(Arrays.asList(owner.getDeclaredConstructors()));
            for (; !constructs && owner != Object.class; owner = owner.getSuperclass())
                for (Method method : owner.getDeclaredMethods())
                    if (method.getName().equals(name) && !method.isBridge()) candidates.add(method);
            Executable best = null;
            int least = Values.UNFIT;
            for (Executable candidate : candidates) {
                int distance = distance(candidate) + (Modifier.isPublic(candidate.getModifiers()) ? 0 : 1000);
                if (distance < least) {
                    best = candidate;
                    least = distance;
                }
            }
            if (best != null) return best;
            throw new Entry.Unfit(constructs ? "lacks a constructor that fits" : "lacks a method " + name + " that fits");
        }

        private int distance(Executable candidate) {
            Type[] parameters = candidate.getGenericParameterTypes();
            if (parameters.length != inputs.length - hidden) return Values.UNFIT;
            int distance = 0;
            for (int index = 0; index < parameters.length; index++)
                distance += Values.distance(inputs[hidden + index], parameters[index], false, ONE_CALL);
            if (!counted && (holder >= 0 || !answers)) return distance;
            Type returns = ((Method) candidate).getGenericReturnType();
            return distance + Values.distance(counted ? "int" : answer, returns, true, ONE_CALL);
        }
    }

    final class Step {
        private final Operation operation;
        private final Object[] inputs, passed;
        private Object returned;

        Step(int number) throws Exception {
            operation = operations.get(number);
            inputs = new Object[operation.inputs.length];
            values.built.clear();
            for (int index = 0; index < inputs.length; index++)
                inputs[index] = values.read(operation.inputs[index], operation.types[index]);
            passed = Arrays.copyOfRange(inputs, operation.hidden, inputs.length);
        }

        private void run() throws Exception {
            if (instance == null) instance = constructor.newInstance(ONE_CALL ? null : passed);
            if (ONE_CALL || operation.target != constructor) returned = ((Method) operation.target).invoke(instance, passed);
        }

        void write() throws Exception {
            if (!operation.answers) return;
            long most = operation.counted ? (Long) Values.scalar(returned, "long") : Long.MAX_VALUE;
            if (operation.counted) values.write(most, "long", 0);
            values.write(operation.holder >= 0 ? inputs[operation.holder] : returned, operation.answer, most);
        }
    }

    /** The request's steps, with new objects each time, because the solution may change them. */
    Step[] read(Wire wire) throws Exception {
        if (ONE_CALL) return new Step[] {new Step(1)};
        Step[] steps = new Step[wire.body.getInt()];
        for (int index = 0; index < steps.length; index++) steps[index] = new Step(wire.body.getInt());
        return steps;
    }

    /** Returns the last step, whose answer is still to be written. */
    Step call(Step[] steps) throws Exception {
        for (int index = 0; ; index++) {
            steps[index].run();
            if (ONE_CALL || index == steps.length - 1) return steps[index];
            steps[index].write(); // now, as a later step might change a tree
        }
    }
}
