// The few things that Foundation does not offer on Linux, from the very ICU that Foundation formats with.
// A function that writes UTF-16 text gives its length, or -1.
#include <stdint.h>

/// The name of the plural form that a language uses for a count, such as "few".
int32_t icu_plural_form(const char *language, double count, uint16_t *text, int32_t capacity);

/// Which of a bundle's languages serve a reader, best first. It gives how many of `chosen` it set.
int32_t icu_localizations(
    const char *wanted, const char *const *available, int32_t count, const char **chosen, int32_t capacity);

/// A number as a number skeleton asks, which may name a unit.
int32_t icu_number(
    const char *locale, const uint16_t *skeleton, int32_t count, double number, uint16_t *text, int32_t capacity);

/// Up to seven amounts of time. Units count from 0 for years to 6 for seconds.
int32_t icu_duration(
    const char *locale, int32_t width, const int32_t *units, const double *amounts, int32_t count, uint16_t *text,
    int32_t capacity);

/// The work of finding up to `matches` matches, in tens of thousands of backtracking states, and at most `limit`.
/// It is -1 for a pattern that ICU cannot read.
int32_t icu_regex_work(
    const uint16_t *pattern, int32_t pattern_length, uint32_t flags, const uint16_t *text, int32_t length,
    int32_t matches, int32_t limit);
