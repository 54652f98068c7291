// Runs the steps (see steps.py) on the solution's class. It goes after leetcode_values.cpp, and
// before the JUDGE_METHOD lines and judge_call that leetcode.py writes.
namespace judge_glue {

static judge_host *host;

// ---- How to call each operation, and the types of its parameters where they can be deduced

template <class R, class C, class... A> Types< ::std::decay_t<A>...> declared(R (C::*)(A...));
template <class R, class C, class... A> Types< ::std::decay_t<A>...> declared(R (C::*)(A...) const);
template <class R, class... A> Types< ::std::decay_t<A>...> declared(R (*)(A...));

// The parentheses keep a macro such as count(v, x) off the method.
#define JUDGE_METHOD(Name, method)                                                        \
    struct Name {                                                                         \
        template <class C> static auto parameters(int) -> decltype(declared(&C::method)); \
        template <class C> static void parameters(long);                                  \
        template <class C, class... A>                                                    \
        static auto call(A &...args) -> decltype((((C *)nullptr)->method)(args...)) {     \
            return (static_cast<C *>(host->instance)->method)(args...);                   \
        }                                                                                 \
    };

static void *place;

struct Constructor {
    template <class C> static void parameters(long);
    template <class C, class... A> static auto call(A &...args) -> decltype(void(C(args...))) {
        if (host->instance) return;
        if constexpr (sizeof...(A) == 0) host->instance = ::new (place) C;
        else host->instance = ::new (place) C(args...);
    }
};

// ---- Steps

struct Step {
    virtual ~Step() {}
    virtual void run() = 0;
    virtual void write() = 0;
};

// Holder is the input that is the answer, or -1. The Hidden inputs come first, and are not passed.
template <class Method, class Answer, int Holder, bool Counted, class Hidden, class Parameters>
struct Operation;

template <class Method, class Answer, int Holder, bool Counted, class... H, class... P>
struct Operation<Method, Answer, Holder, Counted, Types<H...>, Types<P...>> {
    template <class C, class... A>
    using Returned = ::std::decay_t<decltype(Method::template call<C>(::std::declval<A &>()...))>;
    typedef Reading<int, long long, int, int> Usual;
    static constexpr bool keeps_result = Counted || (Holder < 0 && !::std::is_same_v<Answer, Void>);

    template <class C, class... A> struct Call : Step {
        ::std::tuple<typename H::template As<Usual>...> hidden;
        ::std::tuple<A...> args;
        ::std::conditional_t<keeps_result, Returned<C, A...>, int> result{};

        Call() {
            built.clear();
            ::std::apply([](auto &...each) { (H::read(host, each), ...); }, hidden);
            ::std::apply([](auto &...each) { (P::read(host, each), ...); }, args);
        }
        void run() override {
            auto call = [](A &...each) -> decltype(auto) { return Method::template call<C>(each...); };
            if constexpr (keeps_result) result = ::std::apply(call, args);
            else ::std::apply(call, args);
        }
        void write() override {
            if constexpr (Holder >= int(sizeof...(H))) {
                auto &changed = ::std::get<Holder - sizeof...(H)>(args);
                if constexpr (Counted) {
                    host->put<long long>(result);
                    if (result >= 0 && (unsigned long)result < changed.size()) changed.resize(result);
                }
                Answer::write(host, changed);
            } else if constexpr (Holder >= 0) {
                Answer::write(host, ::std::get<Holder>(hidden));
            } else if constexpr (keeps_result) {
                Answer::write(host, result);
            }
        }
    };

    template <class C, class... A, class R = Returned<C, A...>>
    static constexpr bool fits(Types<A...> *) {
        if constexpr (sizeof...(A) != sizeof...(P)) return false;
        else if constexpr (!(reads<P, A> && ...)) return false;
        else if constexpr (Counted) return is_whole<R>;
        else return Holder >= 0 || writes<Answer, R>;
    }
    template <class C> static constexpr bool fits(...) { return false; }

    template <class C, class... A> static Step *read_as(Types<A...> *) { return new Call<C, A...>; }

    template <class C, class First, class... Rest> static Step *read_as_first_that_fits() {
        if constexpr (fits<C>((First *)nullptr)) return read_as<C>((First *)nullptr);
        else if constexpr (sizeof...(Rest) > 0) return read_as_first_that_fits<C, Rest...>();
        else static_assert(sizeof(C) == 0, "no public method has the problem's signature");
    }

    // The types of a constructor or of an overloaded method cannot be deduced, so they are tried.
    template <class Element, class Outer = long long, bool Chars = false>
    using Read = Types<typename P::template As<Reading<int, Outer, Element, Element, Chars>>...>;
    template <class C> static Step *read() {
        return read_as_first_that_fits<C, decltype(Method::template parameters<C>(0)), Read<int>,
                                       Read<long long>, Read<long>, Read<int, long long, true>, Read<int, int>>();
    }
};

// The instance may hold references to its constructor's arguments.
static ::std::unique_ptr<Step> construction;

template <class C, class... Operations> void run_steps(judge_host *given) {
    host = given;
    Step *(*readers[])() = {&Operations::template read<C>...};
    ::std::vector< ::std::unique_ptr<Step>> steps(host->take<unsigned>());
    for (auto &step : steps) step.reset(readers[host->take<int>()]());
    bool constructs = !host->instance;
    if (constructs) place = host->allocate(sizeof(C));
    host->start_clock();
    for (auto &step : steps) {
        step->run();
        if (step != steps.back()) step->write();  // now, as a later step might change a tree
    }
    host->stop_clock();
    steps.back()->write();
    if (host->discards_instance) {
        if constexpr (::std::is_destructible_v<C>) static_cast<C *>(host->instance)->~C();
        // With no global of ours left pointing to the heap, the library need not be loaded again.
        place = nullptr;
        ::std::vector<void *>().swap(built);
    } else if (constructs) {
        construction = ::std::move(steps.front());
    }
}

}  // namespace judge_glue
