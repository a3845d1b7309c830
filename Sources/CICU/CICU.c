#include "CICU.h"

#if __has_include(<_foundation_unicode/ualoc.h>)
#include <_foundation_unicode/ualoc.h>
#include <_foundation_unicode/uameasureformat.h>
#include <_foundation_unicode/unumberformatter.h>
#include <_foundation_unicode/upluralrules.h>
#include <_foundation_unicode/uregex.h>
#else
// Apple's systems have the library, but not these headers.
typedef int32_t UErrorCode, UAMeasureFormatWidth, UAMeasureUnit;
typedef struct { double value; UAMeasureUnit unit; } UAMeasure;
enum { UAMEASUNIT_DURATION_YEAR = 4 << 8 };
void *uplrules_open(const char *, UErrorCode *);
int32_t uplrules_select(const void *, double, uint16_t *, int32_t, UErrorCode *);
void uplrules_close(void *);
int32_t ualoc_localizationsToUse(
    const char *const *, int32_t, const char *const *, int32_t, const char **, int32_t, UErrorCode *);
void *unumf_openForSkeletonAndLocale(const uint16_t *, int32_t, const char *, UErrorCode *);
void *unumf_openResult(UErrorCode *);
void unumf_formatDouble(const void *, double, void *, UErrorCode *);
int32_t unumf_resultToString(const void *, uint16_t *, int32_t, UErrorCode *);
void unumf_closeResult(void *);
void unumf_close(void *);
void *uameasfmt_open(const char *, UAMeasureFormatWidth, void *, UErrorCode *);
int32_t uameasfmt_formatMultiple(const void *, const UAMeasure *, int32_t, uint16_t *, int32_t, UErrorCode *);
void uameasfmt_close(void *);
void *uregex_open(const uint16_t *, int32_t, uint32_t, void *, UErrorCode *);
void uregex_setText(void *, const uint16_t *, int32_t, UErrorCode *);
void uregex_setMatchCallback(void *, int8_t (*)(const void *, int32_t), const void *, UErrorCode *);
int8_t uregex_findNext(void *, UErrorCode *);
void uregex_close(void *);
#endif

int32_t icu_plural_form(const char *language, double count, uint16_t *text, int32_t capacity) {
    UErrorCode status = 0;
    void *rules = uplrules_open(language, &status);
    int32_t length = uplrules_select(rules, count, text, capacity, &status);
    uplrules_close(rules);
    return status > 0 ? -1 : length;
}

int32_t icu_localizations(
    const char *wanted, const char *const *available, int32_t count, const char **chosen, int32_t capacity) {
    UErrorCode status = 0;
    int32_t length = ualoc_localizationsToUse(&wanted, 1, available, count, chosen, capacity, &status);
    return status > 0 ? -1 : length;
}

int32_t icu_number(
    const char *locale, const uint16_t *skeleton, int32_t count, double number, uint16_t *text, int32_t capacity) {
    UErrorCode status = 0;
    void *formatter = unumf_openForSkeletonAndLocale(skeleton, count, locale, &status);
    void *result = unumf_openResult(&status);
    unumf_formatDouble(formatter, number, result, &status);
    int32_t length = unumf_resultToString(result, text, capacity, &status);
    unumf_closeResult(result);
    unumf_close(formatter);
    return status > 0 ? -1 : length;
}

int32_t icu_duration(
    const char *locale, int32_t width, const int32_t *units, const double *amounts, int32_t count, uint16_t *text,
    int32_t capacity) {
    UAMeasure measures[7];
    if (count < 1 || count > 7) return -1;
    for (int32_t index = 0; index < count; index++) {
        measures[index].value = amounts[index];
        measures[index].unit = (UAMeasureUnit)(UAMEASUNIT_DURATION_YEAR + units[index]);
    }
    UErrorCode status = 0;
    void *formatter = uameasfmt_open(locale, (UAMeasureFormatWidth)width, 0, &status);
    if (status > 0) return -1;
    int32_t length = uameasfmt_formatMultiple(formatter, measures, count, text, capacity, &status);
    uameasfmt_close(formatter);
    return status > 0 ? -1 : length;
}

static int8_t spend(const void *budget, int32_t elapsed) { return --*(int32_t *)budget > 0; }

int32_t icu_regex_work(
    const uint16_t *pattern, int32_t pattern_length, uint32_t flags, const uint16_t *text, int32_t length,
    int32_t matches, int32_t limit) {
    static const uint16_t empty = 0;
    UErrorCode status = 0;
    void *regex = uregex_open(pattern, pattern_length, flags, 0, &status);
    if (status > 0) return -1;
    int32_t budget = limit;
    uregex_setText(regex, length ? text : &empty, length, &status);
    uregex_setMatchCallback(regex, spend, &budget, &status);
    while (matches-- > 0 && uregex_findNext(regex, &status)) {}
    uregex_close(regex);
    return status > 0 ? limit : limit - budget;
}
