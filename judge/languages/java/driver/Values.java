package judge;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Reads and writes the wire's values as the types that a solution chose, such as a list of boxed
 * numbers. A declared type is written as in a signature.
 */
final class Values {
    static final int UNFIT = 1_000_000;
    private static final Map<Class<?>, String> SCALARS = Map.ofEntries(
            Map.entry(int.class, "int"), Map.entry(Integer.class, "int"),
            Map.entry(long.class, "long"), Map.entry(Long.class, "long"),
            Map.entry(double.class, "double"), Map.entry(Double.class, "double"),
            Map.entry(boolean.class, "boolean"), Map.entry(Boolean.class, "boolean"),
            Map.entry(char.class, "char"), Map.entry(Character.class, "char"),
            Map.entry(String.class, "String"));
    /** Each scalar, and one that can stand for it. Python has one int, and no char. */
    private static final List<String> STAND_INS = List.of(
            "int long", "long int", "int double", "long double", "String char", "char String");

    final List<Object> built = new ArrayList<>(); // the nodes of the step that was read last
    private final Wire wire;

    Values(Wire wire) {
        this.wire = wire;
    }

    private static String element(String declared) {
        return declared.endsWith("[]") ? declared.substring(0, declared.length() - 2) : null;
    }

    private static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType) return erased(((ParameterizedType) type).getRawType());
        if (type instanceof WildcardType) return erased(((WildcardType) type).getUpperBounds()[0]);
        if (type instanceof GenericArrayType) return Array.newInstance(erased(element(type)), 0).getClass();
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    private static Type element(Type type) {
        if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
        if (type instanceof ParameterizedType) return ((ParameterizedType) type).getActualTypeArguments()[0];
        return erased(type).isArray() ? erased(type).getComponentType() : Object.class;
    }

    /** How far a type is from the declared one: 0 for the same, and UNFIT or more if it will not do. */
    static int distance(String declared, Type type, boolean isAnswer, boolean exactly) {
        Class<?> raw = erased(type);
        if (exactly) return raw.getTypeName().replace("java.lang.", "").equals(declared) ? 0 : UNFIT;
        if (raw == Object.class) return isAnswer ? 10 : UNFIT;
        if (element(declared) != null) {
            boolean isList = isAnswer ? Collection.class.isAssignableFrom(raw) : raw.isAssignableFrom(ArrayList.class);
            return raw.isArray() || isList ? distance(element(declared), element(type), isAnswer, false) : UNFIT;
        }
        if (declared.contains("Node")) return Nodes.of(raw, declared) != null ? 0 : UNFIT;
        String own = SCALARS.get(raw);
        if (declared.equals(own)) return 0;
        return STAND_INS.contains(isAnswer ? own + " " + declared : declared + " " + own) ? 1 : UNFIT;
    }

    Object read(String declared, Type type) throws Exception {
        Class<?> raw = erased(type);
        if (declared.endsWith("Node")) return Nodes.of(raw, declared).build((long[]) read("long[]", long[].class), built);
        String inner = element(declared);
        if (inner == null) {
            Object sent = readScalar(declared);
            try {
                return scalar(sent, SCALARS.get(raw));
            } catch (Wire.WrongType unfit) {
                throw new Entry.Refused("the argument " + sent + " does not fit in the method's " + SCALARS.get(raw));
            }
        }
        Type innerType = element(type);
        int length = wire.body.getInt();
        Object array = Array.newInstance(raw.isArray() ? raw.getComponentType() : Object.class, length);
        if (array instanceof int[] && inner.equals("int")) wire.take(4 * length).asIntBuffer().get((int[]) array);
        else if (array instanceof long[] && inner.equals("long")) wire.take(8 * length).asLongBuffer().get((long[]) array);
        else if (array instanceof double[] && inner.equals("double"))
            wire.take(8 * length).asDoubleBuffer().get((double[]) array);
        else for (int index = 0; index < length; index++) Array.set(array, index, read(inner, innerType));
        return raw.isArray() ? array : new ArrayList<>(Arrays.asList((Object[]) array));
    }

    private Object readScalar(String declared) throws Entry.Refused {
        switch (declared) {
            case "int": return wire.body.getInt();
            case "long": return wire.body.getLong();
            case "double": return wire.body.getDouble();
            case "boolean": return wire.body.get() != 0;
            case "String": return wire.takeText(wire.body.getInt());
            default:
                int code = wire.body.getInt();
                if (code <= Character.MAX_VALUE) return (char) code;
                throw new Entry.Refused(String.format("U+%X does not fit in a char", code));
        }
    }

    /** Of an array, only the first `most` elements. */
    void write(Object value, String declared, long most) throws Exception {
        if (declared.equals("NodeIndex")) writeScalar(indexOf(value));
        else if (declared.endsWith("Node")) write(table(value, declared), "long[][]", 2);
        else if (declared.endsWith("[]")) writeArray(value, element(declared), most);
        else writeScalar(scalar(value, declared));
    }

    private int indexOf(Object node) {
        for (int index = 0; index < built.size(); index++) if (built.get(index) == node) return index;
        return node == null ? -1 : -2;
    }

    private static Object table(Object root, String declared) throws Exception {
        if (root == null) return new long[2][0];
        Nodes nodes = Nodes.of(root.getClass(), declared);
        if (nodes == null) throw new Wire.WrongType(root);
        return nodes.table(root);
    }

    private void writeArray(Object value, String inner, long most) throws Exception {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value == null || !value.getClass().isArray()) throw new Wire.WrongType(value);
        int length = (int) Math.max(0, Math.min(most, Array.getLength(value)));
        writeScalar(length);
        if (value instanceof int[] && inner.equals("int")) wire.claim(4 * length).asIntBuffer().put((int[]) value, 0, length);
        else if (value instanceof long[] && inner.equals("long"))
            wire.claim(8 * length).asLongBuffer().put((long[]) value, 0, length);
        else if (value instanceof double[]) wire.claim(8 * length).asDoubleBuffer().put((double[]) value, 0, length);
        else for (int index = 0; index < length; index++) {
            try {
                write(Array.get(value, index), inner, Long.MAX_VALUE);
            } catch (Wire.WrongType wrong) {
                throw wrong.inside(index);
            }
        }
    }

    private void writeScalar(Object value) {
        if (value instanceof Integer) wire.room(4).putInt((Integer) value);
        else if (value instanceof Long) wire.room(8).putLong((Long) value);
        else if (value instanceof Double) wire.room(8).putDouble((Double) value);
        else if (value instanceof Boolean) wire.room(1).put((byte) ((Boolean) value ? 1 : 0));
        else if (value instanceof Character) wire.room(4).putInt((Character) value);
        else {
            byte[] bytes = ((String) value).getBytes(StandardCharsets.UTF_8);
            wire.room(4 + bytes.length).putInt(bytes.length).put(bytes);
        }
    }

    static Object scalar(Object value, String wanted) throws Wire.WrongType {
        if (value != null && wanted.equals(SCALARS.get(value.getClass()))) return value;
        if (value instanceof Integer || value instanceof Long) {
            long number = ((Number) value).longValue();
            if (wanted.equals("long")) return number;
            if (wanted.equals("double")) return (double) number;
            if (wanted.equals("int") && number == (int) number) return (int) number;
        }
        if (value instanceof Character && wanted.equals("String")) return value.toString();
        if (value instanceof String && wanted.equals("char") && ((String) value).length() == 1)
            return ((String) value).charAt(0);
        throw new Wire.WrongType(value);
    }
}
