// Puts qemu in front of each Arm program that this one starts, as the kernel's binfmt_misc would.
// It wraps the two calls that Rust's standard library makes, so neither the tests nor the tool know of qemu.
#define _GNU_SOURCE
#include <elf.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <unistd.h>

static int is_arm_program(const char *file) {
    Elf64_Ehdr header = {0};
    int descriptor = strchr(file, '/') ? open(file, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0) return 0;
    ssize_t length = read(descriptor, &header, sizeof header);
    close(descriptor);
    return length == sizeof header && !memcmp(header.e_ident, ELFMAG, SELFMAG) && header.e_machine == EM_AARCH64;
}

static size_t room_for(char *const *argv, char *const *envp) {
    size_t room = 2;
    while (*argv++) room += 1;
    while (*envp++) room += 2;
    return room;
}

// The loader's variables are meant for the Arm program, and qemu's own loader mustn't see them.
static void under_qemu(const char *file, char *const *argv, char *const *envp, char **arguments, char **variables) {
    *arguments++ = "qemu-aarch64";
    for (; *envp; envp++) {
        if (strncmp(*envp, "LD_", 3) == 0) {
            *arguments++ = "-E";
            *arguments++ = *envp;
        } else {
            *variables++ = *envp;
        }
    }
    *arguments++ = (char *)file;
    while (*++argv) *arguments++ = *argv;
    *arguments = *variables = NULL;
}

extern __typeof__(posix_spawnp) __real_posix_spawnp;
extern __typeof__(execvp) __real_execvp;

int __wrap_posix_spawnp(pid_t *child, const char *file, const posix_spawn_file_actions_t *actions,
                        const posix_spawnattr_t *attributes, char *const *argv, char *const *envp) {
    if (!is_arm_program(file)) return __real_posix_spawnp(child, file, actions, attributes, argv, envp);
    char *arguments[room_for(argv, envp)], *variables[room_for(argv, envp)];
    under_qemu(file, argv, envp, arguments, variables);
    return __real_posix_spawnp(child, arguments[0], actions, attributes, arguments, variables);
}

int __wrap_execvp(const char *file, char *const *argv) {
    if (!is_arm_program(file)) return __real_execvp(file, argv);
    char *arguments[room_for(argv, environ)], *variables[room_for(argv, environ)];
    under_qemu(file, argv, environ, arguments, variables);
    return execvpe(arguments[0], arguments, variables);
}
