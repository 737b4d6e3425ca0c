// A Windows program that runs the Linux one PROGRAM and passes on its status, which Wine's CreateProcess can't wait for.
#include <stdlib.h>
#include <string.h>
#include <windows.h>

// Drive Z is the root of Linux's files.
static char *for_linux(const wchar_t *argument) {
    if (wcsncmp(argument, L"Z:\\", 3) == 0) argument += 2;
    int size = WideCharToMultiByte(CP_UTF8, 0, argument, -1, NULL, 0, NULL, NULL);
    char *text = malloc(size);
    WideCharToMultiByte(CP_UTF8, 0, argument, -1, text, size, NULL, NULL);
    for (char *slash = text; (slash = strchr(slash, '\\'));) *slash = '/';
    return text;
}

int wmain(int count, wchar_t **given) {
    char **arguments = calloc(count + 1, sizeof *arguments);
    arguments[0] = PROGRAM;
    for (int i = 1; i < count; i++) arguments[i] = for_linux(given[i]);
    int (WINAPI *spawn)(char **, int) = (void *)GetProcAddress(GetModuleHandleW(L"ntdll"), "__wine_unix_spawnvp");
    return spawn(arguments, TRUE);
}
