/* The fork server for one C++ class. wire.py and forked.py describe what it speaks.
 *
 * The solution is a shared library that only a fully confined child loads, so its static
 * initialisers are confined too, while the C and C++ runtimes are loaded once. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdarg.h>
#include <sys/mman.h>
#include <time.h>

#include "host.h"
#include "serve.h"

/* From crash.c. */
extern const char *judge_solution_file;
void judge_flush_prints(void), judge_start_sampling(void);

static const char *library_path;
static void *library;
static int shared;
static unsigned char *outgoing;
static size_t outgoing_size = sizeof(struct reply), outgoing_room;
static double started, elapsed, load_time;
extern char **environ;

/* ---- Talking to the judge */

static void append(const void *data, unsigned long size) {
    if (outgoing_size + size > outgoing_room) {
        outgoing_room = 2 * (outgoing_size + size);
        if (!(outgoing = realloc(outgoing, outgoing_room))) _exit(1);
    }
    if (size) memcpy(outgoing + outgoing_size, data, size);
    outgoing_size += size;
}

static void reply(int kind) {
    struct reply header = {
        {'J', 'D', 'G', '1'}, (uint32_t)(outgoing_size - 8), (uint8_t)kind, elapsed, load_time};
    append(NULL, 0);
    memcpy(outgoing, &header, sizeof header);
    transfer(write_some, REPLIES, outgoing, outgoing_size);
    outgoing_size = sizeof header;
}

static _Noreturn void give_up(int kind, const char *text) {
    outgoing_size = sizeof(struct reply);
    append(text, strlen(text));
    reply(kind);
    judge_flush_prints();
    _exit(0);
}

/* ---- What the glue may ask for */

static int under_cpu_limit;

static double cpu_clock(void) {
    struct timespec now;
    /* Under `ulimit -t`, Linux updates the total only once a tick, or when a thread's is read. */
    if (under_cpu_limit) clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void start_clock(void) { started = cpu_clock(); }
static void stop_clock(void) { elapsed = cpu_clock() - started; }

static struct { void *start; size_t size; } mapped_instance;

/* Pages of a large member array cost neither time nor memory until they are used. */
static void *allocate(unsigned long size) {
    void *memory = NULL;
    if (size < 65536 && !posix_memalign(&memory, 64, size)) return memset(memory, 0, size);
    memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED) give_up(OUT_OF_MEMORY, "the class's members do not fit");
    mapped_instance.size = size;
    return mapped_instance.start = memory;
}

static void answer_out_of_range(long long number) {
    char text[80];
    snprintf(text, sizeof text, " holds %lld, which is out of range", number);
    give_up(WRONG_TYPE, text);
}

static void fail(const char *format, ...) {
    char text[200];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    give_up(CRASH, text);
}

static struct judge_host host = {NULL, append, allocate, start_clock, stop_clock, answer_out_of_range, fail};

/* ---- The solution */

static void *load(const char *entry) {
    double before = cpu_clock();
    library = dlopen(library_path, RTLD_NOW);
    if (!library) {
        const char *why = dlerror();
        if (strstr(why, "map")) give_up(OUT_OF_MEMORY, "its global arrays do not fit");
        give_up(CRASH, why);
    }
    if (!load_time) load_time = cpu_clock() - before;
    return dlsym(library, entry);
}

static void call(void *entry, const unsigned char *input) {
    host.input = input;
    ((void (*)(struct judge_host *))entry)(&host);
}

static void free_instance(void) {
    if (mapped_instance.start) munmap(mapped_instance.start, mapped_instance.size);
    else free(host.instance);
    mapped_instance.start = host.instance = NULL;
}

static void converse(void *entry) {
    while (request.operation != END) {
        host.discards_instance = shared && request.operation == LAST_CALL;
        call(entry, body);
        reply(ANSWER);
        if (request.operation == LAST_CALL) break;
        receive();
    }
}

static void serve_cases(void) {
    judge_start_sampling();
    void *entry = load("judge_call");
    for (converse(entry); shared; converse(entry)) {
        free_instance();
        load_time = 0;
        judge_flush_prints();
        transfer(write_some, REPLIES, (char[8]){'J', 'D', 'G', '1'}, 8);
        receive();
    }
}

#include "batches.h"

/* ---- The server */

static _Noreturn void run_case(void) {
    receive();
    if (request.operation == MEASURE) serve_batches();
    else serve_cases();
    judge_flush_prints();
    _exit(0);
}

/* The sanitizers read their environment and the first thread's stack from /proc, which is closed
 * to them. So their options are built in, and a case gets a thread whose stack they know. */
const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_abort=1:quarantine_size_mb=32:print_legend=0:color=never";
}

const char *__ubsan_default_options(void) { return "print_stacktrace=1:color=never"; }

static void *case_thread(void *unused) {
    (void)unused;
    run_case();
}

static _Noreturn void start_case(int sanitized) {
    pthread_t thread;
    if (sanitized && !pthread_create(&thread, NULL, case_thread, NULL)) pthread_join(thread, NULL);
    else run_case();
    _exit(0);
}

static void prepare(void) {
    struct rlimit inherited;
    under_cpu_limit = !getrlimit(RLIMIT_CPU, &inherited) && inherited.rlim_cur != RLIM_INFINITY;
    /* std::ios_base::Init, which every case would otherwise run for the first time. */
    static char streams[8];
    void (*set_up_streams)(void *) = dlsym(RTLD_DEFAULT, "_ZNSt8ios_base4InitC1Ev");
    if (set_up_streams) set_up_streams(streams);
    atexit(judge_flush_prints);
}

int main(int count, char **arguments) {
    if (count != 7) return 2;
    read_arguments(count, arguments);
    judge_solution_file = library_path = arguments[3];
    shared = getenv("JUDGE_SHARED") != NULL;
    prepare();
    int sanitized = dlsym(RTLD_DEFAULT, "__asan_init") != NULL;
    if (getenv("JUDGE_DEBUGGING")) { /* one case, from requests in a file, and nobody to answer */
        requests = dup(REPLIES);
        dup2(open("/dev/null", O_WRONLY), REPLIES);
        start_case(sanitized);
    }
    reply(READY);
    for (char order; read(control, &order, 1) == 1;) {
        pid_t child = fork();
        if (!child) confine_child(), start_case(sanitized);
        wait_for(child);
    }
    return 0;
}
