/** Stands in for javafx.util.Pair, which LeetCode supplies. */
class Pair<K, V> {
  private final K key;
  private final V value;

  Pair(K key, V value) {
    this.key = key;
    this.value = value;
  }

  K getKey() { return key; }

  V getValue() { return value; }

  public int hashCode() { return 31 * Objects.hashCode(key) + Objects.hashCode(value); }

  public boolean equals(Object other) {
    return other instanceof Pair && Objects.equals(key, ((Pair<?, ?>) other).key) && Objects.equals(value, ((Pair<?, ?>) other).value);
  }

  public String toString() { return key + "=" + value; }
}
