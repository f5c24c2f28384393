// What a viper function needs once viper_c.py has translated it. It refuses what CPython refuses, and also a negative
// index and a shift by more than 31, which are faults on the chip.
#include <setjmp.h>
#include <string.h>
#include <sys/types.h>

typedef long long word;

// These are part of CPython's stable interface, and are declared here so that its headers need not be installed.
typedef struct Object Object;
typedef struct {
    void *items;
    Object *owner;
    ssize_t length, item_size;  // `length` is in bytes
    int read_only, dimensions;
    char *format;
    ssize_t *shape, *strides, *offsets;
    void *internal;
} Buffer;
enum { FLAT_WITH_FORMAT = 0x0C };
extern Object _Py_NoneStruct, _Py_NotImplementedStruct;
extern Object *PyExc_IndexError, *PyExc_OverflowError, *PyExc_TypeError, *PyExc_ValueError, *PyExc_ZeroDivisionError;
int PyObject_GetBuffer(Object *, Buffer *, int);
void PyBuffer_Release(Buffer *), PyErr_Clear(void), Py_IncRef(Object *);
ssize_t PyTuple_Size(Object *);
word PyLong_AsLongLong(Object *);
Object *PyTuple_GetItem(Object *, ssize_t), *PyLong_FromLongLong(word), *PyErr_Occurred(void);
Object *PyErr_Format(Object *, const char *, ...);

static jmp_buf way_out;  // one is enough, since the caller holds the interpreter's lock throughout

__attribute__((noreturn)) static void fail(Object *kind, int line) {
    PyErr_Format(kind, "in line %d of a viper function's module", line);
    _longjmp(way_out, 1);
}

static void *item(Buffer *buffer, word index, int line) {
    word at = index * buffer->item_size;
    if (at < 0 || at >= buffer->length) fail(PyExc_IndexError, line);
    return (char *)buffer->items + at;
}

static word load(Buffer *buffer, word index, int line) {
    void *at = item(buffer, index, line);
    if (buffer->item_size == 1) return *(unsigned char *)at;
    if (buffer->item_size == 2) return *(unsigned short *)at;
    return *(unsigned int *)at;
}

static void store(Buffer *buffer, word index, word value, int line) {
    void *at = item(buffer, index, line);
    if (buffer->read_only) fail(PyExc_TypeError, line);
    if (value >> 8 * buffer->item_size) fail(PyExc_ValueError, line);
    if (buffer->item_size == 1) *(unsigned char *)at = value;
    else if (buffer->item_size == 2) *(unsigned short *)at = value;
    else *(unsigned int *)at = value;
}

static word quotient(word a, word b, int line) {
    if (!b) fail(PyExc_ZeroDivisionError, line);
    return a / b - (a % b && (a < 0) != (b < 0));
}

static word modulo(word a, word b, int line) { return a - b * quotient(a, b, line); }

static word places(word count, int line) {
    if (count < 0 || count > 31) fail(PyExc_ValueError, line);
    return count;
}

static word shift_left(word a, word count, int line) { return a * (1LL << places(count, line)); }

static word shift_right(word a, word count, int line) { return a >> places(count, line); }

static word run(Buffer *buffers, word *numbers);

enum { COUNT = sizeof KINDS - 1 };  // KINDS has a letter for each parameter: `b` for a buffer and `n` for a number

static int take(Object *arguments, Buffer *buffers, word *numbers) {
    if (PyTuple_Size(arguments) != COUNT) return 0;
    for (int i = 0; i < COUNT; i++) {
        Object *given = PyTuple_GetItem(arguments, i);
        if (KINDS[i] == 'n') numbers[i] = PyLong_AsLongLong(given);
        else if (!PyObject_GetBuffer(given, &buffers[i], FLAT_WITH_FORMAT) && !strchr("BHI", *buffers[i].format)) return 0;
        if (PyErr_Occurred()) return 0;
    }
    return 1;
}

static Object *kept(Object *constant) {
    Py_IncRef(constant);
    return constant;
}

static Object *outcome(Buffer *buffers, word *numbers) {
    if (_setjmp(way_out)) return NULL;
    word result = run(buffers, numbers);
    return GIVES_A_NUMBER ? PyLong_FromLongLong(result) : kept(&_Py_NoneStruct);
}

// Takes a tuple of arguments. For any but numbers and unsigned buffers, it does nothing and returns NotImplemented.
Object *entry(Object *arguments) {
    Buffer buffers[COUNT + 1] = {0};
    word numbers[COUNT + 1];
    int taken = take(arguments, buffers, numbers);
    PyErr_Clear();
    Object *result = taken ? outcome(buffers, numbers) : kept(&_Py_NotImplementedStruct);
    for (int i = 0; i < COUNT; i++) PyBuffer_Release(&buffers[i]);
    return result;
}
