/* A Windows bot that always steps east. With `--untidy` it first starts a child that would outlive
 * it, and which leaves the file `lingering` as proof. */
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int count, char **arguments) {
    const char *flag = count > 1 ? arguments[1] : "";
    if (strcmp(flag, "--linger") == 0) {
        fclose(fopen("lingering", "w"));
        Sleep(300000);
        return 0;
    }
    if (strcmp(flag, "--untidy") == 0) {
        _spawnl(_P_NOWAIT, _pgmptr, "bot.exe", "--linger", NULL);
        while (GetFileAttributesA("lingering") == INVALID_FILE_ATTRIBUTES) Sleep(10);
    }
    static char line[1 << 16];
    while (fgets(line, sizeof line, stdin)) {
        if (strstr(line, "\"turn\"")) {
            puts("{\"walk\":\"E\"}");
            fflush(stdout);
        }
    }
    return 0;
}
