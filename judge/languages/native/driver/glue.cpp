// Goes after a C++ class and values.cpp, with every name here #undef-ed first. It includes no header,
// so that it adds nothing to the compile time and no name to the solution's scope. It is C++11.
//
// cpp.py defines JUDGE_CLASS, JUDGE_METHOD, JUDGE_RETURNS and JUDGE_PARAMETERS.
namespace judge_glue { struct Place { void *address; }; }
inline void *operator new(decltype(sizeof 0), judge_glue::Place place) { return place.address; }

namespace judge_glue {

// Moving the arguments keeps a copy for a by-value parameter out of the timed call. The
// parentheses keep a macro such as count(v, x) off the method.
template <class C, class... A>
auto invoke(int, C *instance, A &...args)
    -> decltype((instance->JUDGE_METHOD)(static_cast<A &&>(args)...)) {
    return (instance->JUDGE_METHOD)(static_cast<A &&>(args)...);
}

template <class C, class... A>
auto invoke(long, C *instance, A &...args) -> decltype((instance->JUDGE_METHOD)(args...)) {
    return (instance->JUDGE_METHOD)(args...);
}

template <class C> auto destroy(int, C *instance) -> decltype(instance->~C()) { instance->~C(); }
template <class C> void destroy(long, C *) {}  // its destructor is private

template <class C, class R> struct Caller {
    template <class P, class... Rest, class... A>
    static void call(judge_host *host, Types<P, Rest...>, A &...args) {
        typename P::template As<R> next;
        P::read(host, next);
        call(host, Types<Rest...>(), args..., next);
    }

    template <class... A> static void call(judge_host *host, Types<>, A &...args) {
        Place place = {host->instance ? nullptr : host->allocate(sizeof(C))};
        host->start_clock();
        if (place.address) host->instance = ::new (place) C;
        auto &&answer = judge_glue::invoke(0, static_cast<C *>(host->instance), args...);
        host->stop_clock();
        JUDGE_RETURNS::write(host, answer);
        if (host->discards_instance) judge_glue::destroy(0, static_cast<C *>(host->instance));
    }

    template <class... P>
    static auto check(Types<P...>) -> decltype(JUDGE_RETURNS::fits(
        judge_glue::invoke(0, some<C *>(), some<typename P::template As<R>>()...)));
};

// `#define int long long` and int64_t change the parameters' types, so each reading is tried.
template <class Parameters, class First, class... Rest>
auto choose(int, judge_host *host, Parameters parameters, Types<First, Rest...>)
    -> decltype(void(First::check(parameters))) {
    First::call(host, parameters);
}

template <class Parameters> void choose(long, judge_host *, Parameters, Types<>) {
    static_assert(sizeof(Parameters) == 0, "no public method has the problem's signature");
}

template <class Parameters, class First, class... Rest>
void choose(long, judge_host *host, Parameters parameters, Types<First, Rest...>) {
    choose(0, host, parameters, Types<Rest...>());
}

extern "C" __attribute__((visibility("default"))) void judge_call(judge_host *host) {
    typedef class ::JUDGE_CLASS C;
    Types<Caller<C, Reading<int, long long>>, Caller<C, Reading<long long, long long>>,
         Caller<C, Reading<int, long>>, Caller<C, Reading<long, long>>> readings;
    judge_glue::choose(0, host, Types<JUDGE_PARAMETERS>(), readings);
}

}  // namespace judge_glue
