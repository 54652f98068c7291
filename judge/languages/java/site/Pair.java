/** Stands in for JavaFX's, which LeetCode has and a JDK does not. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own would be the same for every cell on a grid's diagonal. */
    @Override
    public int hashCode() {
        return 31 * java.util.Objects.hashCode(getKey()) + java.util.Objects.hashCode(getValue());
    }
}
