// Unicode's line-breaking rules, from the system's ICU.
#include <stdint.h>

typedef struct UBreakIterator *LineBreakIterator;

/// For no language in particular. Null if ICU has no data.
LineBreakIterator line_breaks_open(void);

void line_breaks_close(LineBreakIterator breaks);

/// Marks each UTF-16 offset at which a line may start. `starts` has room for `length + 1` marks.
void line_breaks_find(LineBreakIterator breaks, const uint16_t *text, int32_t length, _Bool *starts);
