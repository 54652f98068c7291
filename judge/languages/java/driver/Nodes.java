package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Lists or trees, of the site's class or the file's own, as the values that steps.py describes.
 * A list is a tree in level order whose nodes have one child.
 */
final class Nodes {
    private static final long NULL = 1L << 62;

    private final Class<?> type;
    private final Field value;
    private final Field[] links;

    /** Null if the class is no such node. */
    static Nodes of(Class<?> type, String declared) {
        try {
            return new Nodes(type, declared.equals("TreeNode"));
        } catch (NoSuchFieldException missing) {
            return null;
        }
    }

    private Nodes(Class<?> type, boolean isTree) throws NoSuchFieldException {
        this.type = type;
        value = field("val");
        links = isTree ? new Field[] {field("left"), field("right")} : new Field[] {field("next")};
    }

    private Field field(String name) throws NoSuchFieldException {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass())
            for (Field field : owner.getDeclaredFields())
                if (field.getName().equals(name) && field.trySetAccessible()) return field;
        throw new NoSuchFieldException(name);
    }

    private Constructor<?> constructor() throws Entry.Refused {
        Constructor<?> found = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            Class<?>[] takes = each.getParameterTypes();
            if (takes.length == 1 ? takes[0] == int.class : takes.length == 0 && found == null) found = each;
        }
        if (found != null && found.trySetAccessible()) return found;
        throw new Entry.Refused(type.getSimpleName() + " should be a static class with a constructor from an int");
    }

    Object build(long[] sent, List<Object> built) throws Exception {
        if (sent.length == 1) return sent[0] < 0 ? null : built.get((int) sent[0]);
        Constructor<?> constructor = constructor();
        int first = built.size();
        for (int place = 0; place < sent.length - 1; place++) {
            if (sent[place + 1] == NULL) continue;
            int number = (int) sent[place + 1];
            Object node = constructor.getParameterCount() == 1 ? constructor.newInstance(number) : constructor.newInstance();
            value.set(node, number);
            built.add(node);
            if (place > 0)
                links[(place - 1) % links.length].set(built.get(first + (place - 1) / links.length), node);
        }
        if (sent[0] >= 0) links[0].set(built.get(built.size() - 1), built.get((int) sent[0]));
        return built.get(first);
    }

    List<List<Object>> table(Object root) throws IllegalAccessException {
        List<Object> nodes = new ArrayList<>(List.of(root)), values = new ArrayList<>(), children = new ArrayList<>();
        Map<Object, Integer> places = new IdentityHashMap<>(Map.of(root, 0));
        for (int index = 0; index < nodes.size(); index++) {
            values.add(value.get(nodes.get(index)));
            for (Field link : links) {
                Object child = link.get(nodes.get(index));
                if (child != null && places.putIfAbsent(child, nodes.size()) == null) nodes.add(child);
                children.add(places.getOrDefault(child, -1));
            }
        }
        return List.of(values, children);
    }
}
