// What LeetCode adds to values.cpp: more types that a value may have, and lists and trees, as
// steps.py describes them. It is C++17.
namespace judge_glue {

const long long null_node = 1LL << 62;

static ::std::vector<void *> built;

// ---- Whether a wire type can be read as T, and written from it

template <class T> constexpr bool is_whole = ::std::is_integral_v<T> && sizeof(T) > 1;
template <> constexpr bool is_whole<void> = false;
template <class T> constexpr bool is_number = is_whole<T> || ::std::is_floating_point_v<T>;

template <class Wire, class T> constexpr bool reads = false;
template <class T> constexpr bool reads<Int, T> = is_number<T>;
template <class T> constexpr bool reads<Long, T> = is_number<T>;
template <class T> constexpr bool reads<Double, T> = ::std::is_floating_point_v<T>;
template <class T> constexpr bool reads<Boolean, T> = ::std::is_integral_v<T>;
template <class T> constexpr bool reads<String, T> = ::std::is_same_v<T, ::std::string> || ::std::is_same_v<T, char>;
template <class T> constexpr bool reads<Char, T> = reads<String, T>;
template <class E, class T> constexpr bool reads<Array<E>, ::std::vector<T>> = reads<E, T>;

template <class Wire, class T, class = void> constexpr bool writes = reads<Wire, T>;
template <class T> constexpr bool writes<Int, T> = is_whole<T>;
template <class T> constexpr bool writes<Long, T> = is_whole<T>;
template <class T> constexpr bool writes<Double, T> = is_number<T>;
template <class T> constexpr bool writes<String, T> = reads<String, T> || ::std::is_convertible_v<T, ::std::string_view>;
template <class T> constexpr bool writes<Char, T> = writes<String, T>;
template <class E, class T>
constexpr bool writes<Array<E>, T, ::std::void_t<typename T::value_type>> = writes<E, typename T::value_type>;

// ---- Lists and trees, of the site's types or the file's own

template <class N> auto links(N *node) -> ::std::array<decltype(&node->next), 1> {
    return {&node->next};
}

template <class N> auto links(N *node) -> ::std::array<decltype(&node->left), 2> {
    return {&node->left, &node->right};
}

template <class T, unsigned long Links, class = void> constexpr bool is_node = false;
template <class N, unsigned long Links>
constexpr bool is_node<N *, Links, ::std::void_t<decltype(judge_glue::links((N *)nullptr))>> =
    ::std::tuple_size<decltype(judge_glue::links((N *)nullptr))>::value == Links;

template <class N> N *make_node(int value) {
    N *node;
    if constexpr (::std::is_constructible_v<N, int>) node = new N(value);
    else (node = new N())->val = value;
    for (N **link : judge_glue::links(node)) *link = nullptr;
    built.push_back(node);
    return node;
}

// A list is a tree in level order whose nodes have one child.
template <class Usual, unsigned long Links> struct Nodes {
    template <class R> using As = Usual *;
    template <class N> static void read(judge_host *host, N *&root) {
        unsigned count = host->take<unsigned>() - 1;
        long long linked = host->take<long long>();
        ::std::vector<N **> places{&(root = nullptr)};
        for (unsigned index = 0; index < count; index++) {
            long long value = host->take<long long>();
            if (value == null_node) continue;
            *places[index] = make_node<N>(static_cast<int>(value));
            for (N **link : judge_glue::links(*places[index])) places.push_back(link);
        }
        if (linked >= 0) *places[count] = static_cast<N *>(built[linked]);
    }
    template <class N> static void write(judge_host *host, N *root) {
        ::std::vector<N *> nodes(root ? 1 : 0, root);
        ::std::map<N *, long long> places{{nullptr, -1}, {root, 0}};
        for (unsigned long index = 0; index < nodes.size(); index++)
            for (auto link : judge_glue::links(nodes[index]))
                if (places.insert({*link, nodes.size()}).second) nodes.push_back(*link);
        host->put(2), host->put<unsigned>(nodes.size());
        for (N *node : nodes) host->put<long long>(node->val);
        host->put<unsigned>(Links * nodes.size());
        for (N *node : nodes)
            for (auto link : judge_glue::links(node)) host->put(places.find(*link)->second);
    }
};
typedef Nodes< ::ListNode, 1> Listnode;
typedef Nodes< ::TreeNode, 2> Treenode;
template <class U, unsigned long Links, class T> constexpr bool reads<Nodes<U, Links>, T> = is_node<T, Links>;

struct Nodeindex {
    static void write(judge_host *host, const void *node) {
        int index = node ? -2 : -1;
        for (unsigned long at = 0; at < built.size(); at++)
            if (built[at] == node) index = static_cast<int>(at);
        host->put(index);
    }
};
template <class T> constexpr bool writes<Nodeindex, T> = is_node<T, 1>;

struct Void {};
template <class T> constexpr bool writes<Void, T> = true;

}  // namespace judge_glue
