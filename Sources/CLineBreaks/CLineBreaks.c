#include "CLineBreaks.h"

#include <unicode/ubrk.h>

LineBreakIterator line_breaks_open(void) {
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator *breaks = ubrk_open(UBRK_LINE, "", NULL, 0, &status);
    return U_SUCCESS(status) ? breaks : NULL;
}

void line_breaks_close(LineBreakIterator breaks) { ubrk_close(breaks); }

void line_breaks_find(LineBreakIterator breaks, const uint16_t *text, int32_t length, _Bool *starts) {
    UErrorCode status = U_ZERO_ERROR;
    ubrk_setText(breaks, (const UChar *)text, length, &status);
    if (U_FAILURE(status)) return;
    for (int32_t offset = ubrk_first(breaks); offset != UBRK_DONE; offset = ubrk_next(breaks)) starts[offset] = 1;
}
