/* zoetrope: the command. */
#include "cli.h"
#include "platform/platform.h"

int main(int argc, char **argv)
{
    zoei_join_console();
    return cli_main(argc, argv);
}
