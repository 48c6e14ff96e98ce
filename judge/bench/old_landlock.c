// old_landlock ABI COMMAND... runs a judge as if Landlock were of that version, on x86-64.
// It traces each runner only until that has asked, and so costs a solution nothing.

#include <seccomp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

enum { kCreateRuleset = 444, kAskVersion = 1, kBroken = 125 };

static void run_traced(char** command) {
    ptrace(PTRACE_TRACEME, 0, 0, 0);
    raise(SIGSTOP);
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_attr_set(filter, SCMP_FLTATR_CTL_SSB, 1);
    seccomp_rule_add(filter, SCMP_ACT_TRACE(0), kCreateRuleset, 1,
                     SCMP_A2(SCMP_CMP_EQ, kAskVersion));
    if (seccomp_load(filter) == 0) execv(command[0], command);
    _exit(kBroken);
}

static void answer_and_leave(pid_t runner, long abi) {
    struct user_regs_struct registers;
    ptrace(PTRACE_GETREGS, runner, 0, &registers);
    registers.orig_rax = -1;  // skips the call
    registers.rax = abi;
    ptrace(PTRACE_SETREGS, runner, 0, &registers);
    ptrace(PTRACE_DETACH, runner, 0, 0);
}

int main(int count, char** arguments) {
    if (count < 3) return kBroken;
    const pid_t judge = fork();
    if (judge == 0) run_traced(arguments + 2);
    int status = 0;
    waitpid(judge, &status, 0);
    ptrace(PTRACE_SETOPTIONS, judge, 0,
           PTRACE_O_TRACESECCOMP | PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK);
    ptrace(PTRACE_CONT, judge, 0, 0);
    for (pid_t one = 0; (one = waitpid(-1, &status, __WALL)) > 0;) {
        if (one == judge && WIFEXITED(status)) return WEXITSTATUS(status);
        if (!WIFSTOPPED(status)) continue;
        const long signal = WSTOPSIG(status);
        if (status >> 16 == PTRACE_EVENT_SECCOMP) {
            answer_and_leave(one, strtol(arguments[1], NULL, 10));
        } else {
            ptrace(PTRACE_CONT, one, 0, signal == SIGTRAP || signal == SIGSTOP ? 0 : signal);
        }
    }
    return kBroken;
}
