/* zoetrope-view: `zoetrope view` with no console, for Windows's "Open with" and dropped files. */
#include "cli/cli.h"
#include "platform/platform.h"

int main(int argc, char **argv)
{
    static char view[] = "view";
    const bool is_heard = zoei_join_console();
    char **words = SDL_calloc((size_t)argc + 2, sizeof *words);
    if (!words)
        return CLI_FAILED;
    memcpy(words + 1, argv, (size_t)argc * sizeof *words);
    words[0] = argv[0];
    words[1] = view;
    const int status = cli_main(argc + 1, words);
    SDL_free(words);
    if (status != CLI_DONE && !is_heard)
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "zoetrope",
                                 status == CLI_USAGE ? "Drop one sheet or map on this program."
                                                     : "The viewer's window cannot be opened.",
                                 NULL);
    return status;
}
