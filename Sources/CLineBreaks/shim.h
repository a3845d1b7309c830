// ICU's functions are macros that add its version to their names, which Swift cannot import.
#include <unicode/ubrk.h>

/// Unicode's line-breaking rules, for no language in particular. Null if ICU has no data.
static inline UBreakIterator *line_breaks_open(void) {
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator *breaks = ubrk_open(UBRK_LINE, "", NULL, 0, &status);
    return U_SUCCESS(status) ? breaks : NULL;
}

static inline void line_breaks_close(UBreakIterator *breaks) { ubrk_close(breaks); }

/// Marks each UTF-16 offset at which a line may start. `starts` has room for `length + 1` marks.
static inline void line_breaks_find(UBreakIterator *breaks, const uint16_t *text, int32_t length, _Bool *starts) {
    UErrorCode status = U_ZERO_ERROR;
    ubrk_setText(breaks, (const UChar *)text, length, &status);
    if (U_FAILURE(status)) return;
    for (int32_t offset = ubrk_first(breaks); offset != UBRK_DONE; offset = ubrk_next(breaks)) starts[offset] = 1;
}
