#include "app/platform/windows/console.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "app/platform/threads.h"
#include "app/platform/windows/win32.h"
#include "sim/base/macros.h"

enum { BLOCK_BYTES = 4096, PIPE_BYTES = 1 << 16, MOST_UNSEEN = 2000 };

static struct {
    bool is_borrowed;       /* by the windowed program, from the one that started it */
    _Atomic(HANDLE) screen; /* or NULL */
    DWORD earlier_mode;
    int ends[2];
    bool relays_output, relays_errors;
    atomic_bool is_relaying;
    Thread relay;
    wchar_t unseen[MOST_UNSEEN + 1];
} console;

/* The length, less a character that is cut short at the end. */
static int whole_characters(const char *bytes, int length) {
    for (int back = 1; back <= MIN(3, length); back++) {
        unsigned char byte = (unsigned char)bytes[length - back];
        if (byte < 0x80 || byte >= 0xc0)
            return (byte >= 0xf0   ? 4
                    : byte >= 0xe0 ? 3
                    : byte >= 0xc0 ? 2
                                   : 1) > back
                       ? length - back
                       : length;
    }
    return length;
}

static void show(const char *bytes, int length) {
    wchar_t wide[BLOCK_BYTES];
    DWORD count = (DWORD)MultiByteToWideChar(CP_UTF8, 0, bytes, length, wide, BLOCK_BYTES);
    HANDLE screen = atomic_load(&console.screen);
    size_t kept = wcslen(console.unseen);
    if (screen)
        WriteConsoleW(screen, wide, count, &count, NULL);
    else
        wmemcpy(console.unseen + kept, wide, MIN(count, MOST_UNSEEN - kept));
}

static void *relay(void *unused) {
    (void)unused;
    char bytes[BLOCK_BYTES];
    for (int held = 0, got; (got = _read(console.ends[0], bytes + held, BLOCK_BYTES - held)) > 0;) {
        int whole = whole_characters(bytes, held + got);
        show(bytes, whole);
        held += got - whole;
        memmove(bytes, bytes + whole, (size_t)held);
    }
    return NULL;
}

static bool is_redirected(FILE *stream) {
    HANDLE handle = _fileno(stream) < 0 ? NULL : handle_of_descriptor(_fileno(stream));
    return GetFileType(handle) != FILE_TYPE_UNKNOWN && !GetConsoleMode(handle, &(DWORD){0});
}

static void send_to_relay(FILE *stream, int descriptor) {
    _dup2(console.ends[1], descriptor);
    /* In a windowed program the stream may have had none. */
    stream->_file = descriptor;
    setvbuf(stream, NULL, _IONBF, 0);
}

static void open_screen(void) {
    HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    if (screen == INVALID_HANDLE_VALUE || !GetConsoleMode(screen, &console.earlier_mode))
        return;
    /* The progress bar wipes its line with an escape sequence. */
    SetConsoleMode(screen, console.earlier_mode | ENABLE_PROCESSED_OUTPUT |
                               ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    atomic_store(&console.screen, screen);
}

static void close_screen(void) {
    HANDLE screen = atomic_exchange(&console.screen, NULL);
    if (screen)
        SetConsoleMode(screen, console.earlier_mode);
}

void console_open(void) {
    /* This fails if we have a console already, or our parent has none. */
    console.is_borrowed = AttachConsole(ATTACH_PARENT_PROCESS);
    /* Typed input is left as text, so that Ctrl-Z ends it. */
    FILE *const streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < COUNT_OF(streams); i++)
        if (is_redirected(streams[i]))
            _setmode(_fileno(streams[i]), _O_BINARY);
    console.relays_output = !is_redirected(stdout);
    console.relays_errors = !is_redirected(stderr);
    setvbuf(stderr, NULL, _IONBF, 0);
    if (!(console.relays_output || console.relays_errors) ||
        _pipe(console.ends, PIPE_BYTES, _O_BINARY | _O_NOINHERIT) != 0)
        return;
    open_screen();
    if (console.relays_output)
        send_to_relay(stdout, STDOUT_FILENO);
    if (console.relays_errors)
        send_to_relay(stderr, STDERR_FILENO);
    _close(console.ends[1]);
    console.relay = thread_start(relay, NULL);
    atomic_store(&console.is_relaying, true);
}

void console_leave(void) {
    if (!console.is_borrowed)
        return;
    close_screen();
    FreeConsole();
}

const wchar_t *console_close(void) {
    if (!atomic_exchange(&console.is_relaying, false))
        return L"";
    if (console.relays_output)
        _close(STDOUT_FILENO);
    if (console.relays_errors)
        _close(STDERR_FILENO);
    thread_join(console.relay);
    close_screen();
    return console.unseen;
}

bool console_shows_errors(void) {
    return console.relays_errors && atomic_load(&console.screen);
}
