// Reads and writes the values of wire.py as whichever C++ types the solution uses. Like glue.cpp,
// it goes after the solution, includes no header and is C++11.
//
// Each wire type has: As<R>, its C++ type under a Reading; fits(), declared for the types that
// TopCoder lets a method return for it; and read() and write().
namespace judge_glue {

template <class... T> struct Types {};
template <class T> T &some();
template <bool> struct When {};
template <> struct When<true> { typedef int Met; };

// The types to try for an int and a long, the same inside arrays, and whether a String is a char.
template <class I, class L, class InnerI = I, class InnerL = L, bool Chars = false> struct Reading {
    typedef I Int;
    typedef L Long;
    typedef Reading<InnerI, InnerL, InnerI, InnerL, Chars> Inside;
    static const bool chars = Chars;
};

template <class Wire> struct Whole {
    template <class T> static void read(judge_host *host, T &into) {
        Wire value = host->take<Wire>();
        into = static_cast<T>(value);
        bool is_whole = static_cast<T>(1) / 2 == 0;
        if (is_whole && static_cast<Wire>(into) != value)
            host->fail("the argument %lld does not fit in the method's type for it", 0LL + value);
    }
    template <class T> static void write(judge_host *host, T value) {
        Wire narrow = static_cast<Wire>(value);
        if (static_cast<T>(narrow) != value || (narrow > 0) != (value > 0))
            host->answer_out_of_range(static_cast<long long>(value));
        host->put(narrow);
    }
};

struct Int : Whole<int> {
    template <class R> using As = typename R::Int;
    template <class T, class = decltype(some<T>() % 2), typename When<sizeof(T) >= 2>::Met = 0>
    static int fits(T);
};

struct Long : Whole<long long> {
    template <class R> using As = typename R::Long;
    template <class T, class = decltype(some<T>() % 2), typename When<sizeof(T) >= 8>::Met = 0>
    static int fits(T);
};

template <class Wire> struct Plain {
    template <class R> using As = Wire;
    template <class T> static void read(judge_host *host, T &into) { into = static_cast<T>(host->take<Wire>()); }
    template <class T> static void write(judge_host *host, T value) { host->put(static_cast<Wire>(value)); }
};

struct Double : Plain<double> {
    template <class T> static void fits(T) = delete;
    static int fits(double);
    static int fits(long double);
};

struct Boolean : Plain<bool> {
    template <class T> static void fits(T) = delete;
    static int fits(bool);
};

// A char is one byte, read as Latin-1. Python has none, so a String of one may stand for it.
struct Char {
    template <class R> using As = char;
    template <class T> static void fits(T) = delete;
    static int fits(char);
    template <class T> static void read(judge_host *host, T &into) {
        unsigned code = host->take<unsigned>();
        if (code > 255) host->fail("the character U+%04X does not fit in a C++ char", code);
        into = static_cast<char>(code);
    }
    static void write(judge_host *host, char value) { host->put<unsigned>(static_cast<unsigned char>(value)); }
#ifdef JUDGE_STRINGS
    template <class T> static void write(judge_host *host, const T &value) {
        const ::std::string text(value);
        if (text.size() != 1) host->fail("the answer is a string that is no single char");
        write(host, text[0]);
    }
#endif
};

#ifdef JUDGE_STRINGS
struct String {
    template <class R> using As = typename ::std::conditional<R::chars, char, ::std::string>::type;
    static int fits(const ::std::string &);
    static void read(judge_host *host, ::std::string &into) {
        unsigned size = host->take<unsigned>();
        into.assign(reinterpret_cast<const char *>(host->input), size);
        host->input += size;
    }
    static void read(judge_host *host, char &into) {
        ::std::string text;
        read(host, text);
        if (text.size() != 1) host->fail("the argument \"%.40s\" does not fit in the method's char", text.c_str());
        into = text[0];
    }
    static void write(judge_host *host, const ::std::string &value) {
        host->put(static_cast<unsigned>(value.size()));
        host->write(value.data(), value.size());
    }
    static void write(judge_host *host, char value) { write(host, ::std::string(1, value)); }
    template <class T> static void write(judge_host *host, const T &value) { write(host, ::std::string(value)); }
};
#endif

#ifdef JUDGE_ARRAYS
template <class E> struct Array {
    template <class R> using As = ::std::vector<typename E::template As<typename R::Inside>>;
    template <class T, class Element = E, class = decltype(Element::fits(some<T>()))>
    static int fits(const ::std::vector<T> &);
    template <class T> static void read(judge_host *host, ::std::vector<T> &into) {
        into = ::std::vector<T>(host->take<unsigned>());
        for (auto &&place : into) {  // which in a vector<bool> is no bool
            T element;
            E::read(host, element);
            place = static_cast<T &&>(element);
        }
    }
    template <class T> static void write(judge_host *host, const T &values) {
        host->put(static_cast<unsigned>(values.size()));
        for (const typename T::value_type &each : values) E::write(host, each);
    }
};
#endif

}  // namespace judge_glue
