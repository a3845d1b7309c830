// libedit is configured through variadic functions, which Swift cannot call. These give each use a fixed signature.

#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <stdbool.h>
#include <string.h>
#include <sys/ioctl.h>

/// Chooses a UTF-8 locale if there is one. In any other, libedit crashes on a prompt that is not ASCII.
static inline bool editline_use_utf8(void) {
    const char *names[] = {"", "C.UTF-8", "en_US.UTF-8"};
    for (int index = 0; index < 3; index++) {
        if (setlocale(LC_CTYPE, names[index]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) return true;
    }
    return false;
}

static inline EditLine *editline_open(const char *program, History *list, void *context) {
    EditLine *editor = el_init(program, stdin, stdout, stderr);
    if (!editor) return NULL;
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_HIST, history, list);
    el_set(editor, EL_CLIENTDATA, context);
    return editor;
}

static inline void *editline_context(EditLine *editor) {
    void *context = NULL;
    el_get(editor, EL_CLIENTDATA, &context);
    return context;
}

/// What stands between two bytes of value 1 in the prompt takes no room on screen.
static inline void editline_set_prompt(EditLine *editor, char *(*prompt)(EditLine *)) {
    el_set(editor, EL_PROMPT_ESC, prompt, 1);
}

/// After the narrow `el_set`, Apple's libedit would keep only one byte of each character.
static inline void editline_set_reader(EditLine *editor, int (*reader)(EditLine *, wchar_t *)) {
    el_wset(editor, EL_GETCFN, reader);
}

static inline void editline_set_completer(EditLine *editor, unsigned char (*completer)(EditLine *, int)) {
    el_set(editor, EL_ADDFN, "reflow-complete", "Complete the word before the cursor", completer);
}

static inline void editline_bind(EditLine *editor, const char *keys, const char *function) {
    el_set(editor, EL_BIND, keys, function, NULL);
}

/// libedit would draw the prompt first, and a control key pressed at once would go to the terminal driver.
static inline void editline_take_keys(EditLine *editor) { el_set(editor, EL_PREP_TERM, 1); }

static inline void editline_redraw(EditLine *editor) { el_set(editor, EL_REFRESH); }

static inline History *editline_history_open(int capacity) {
    HistEvent event;
    History *list = history_init();
    if (!list) return NULL;
    history(list, &event, H_SETSIZE, capacity);
    history(list, &event, H_SETUNIQUE, 1);
    return list;
}

static inline void editline_history_add(History *list, const char *line) {
    HistEvent event;
    history(list, &event, H_ENTER, line);
}

/// All zero where the descriptor is no terminal.
static inline struct winsize editline_window_size(int descriptor) {
    struct winsize size = {0};
    ioctl(descriptor, TIOCGWINSZ, &size);
    return size;
}

/// For the editor that the shell starts. macOS declares `environ` in no header.
static inline char **editline_environment(void) {
    extern char **environ;
    return environ;
}
