/* What the server gives to the code that is compiled with a C++ class. */
struct judge_host {
    const unsigned char *input;                    /* the arguments that are still unread */
    void (*write)(const void *, unsigned long);    /* appends to the answer */
    void *(*allocate)(unsigned long);              /* zeroed memory for the instance */
    void (*start_clock)(void);
    void (*stop_clock)(void);
    void (*answer_out_of_range)(long long);
    void (*fail)(const char *, ...);               /* ends the case with this runtime error */
    void *instance;
    int discards_instance;                         /* after each call, which then has to destroy it */
#ifdef __cplusplus
    template <class T> T take() {
        T value;
        __builtin_memcpy(&value, input, sizeof value);
        input += sizeof value;
        return value;
    }
    template <class T> void put(T value) { write(&value, sizeof value); }
#endif
};
