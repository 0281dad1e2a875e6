#pragma once

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Each of these may evaluate an argument twice. */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, least, most) MIN(MAX(value, least), most)

/* To GCC for Windows, `printf` means Microsoft's older formats. Clang has no `gnu_printf`. */
#ifdef __clang__
#define PRINTF_LIKE(format_at, rest_at) __attribute__((format(printf, format_at, rest_at)))
#else
#define PRINTF_LIKE(format_at, rest_at) __attribute__((format(gnu_printf, format_at, rest_at)))
#endif
