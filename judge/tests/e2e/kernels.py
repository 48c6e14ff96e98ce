"""Runs the judge as if on an older kernel."""

import ctypes
import json
import os
import platform
import subprocess

import pytest

from harness import JUDGE, PATIENCE_S, ROOT

LANDLOCK_ABI = max(0, ctypes.CDLL(None).syscall(444, None, ctypes.c_size_t(0), 1))
needs_landlock = pytest.mark.skipif(LANDLOCK_ABI == 0, reason="this kernel has no Landlock")

# pretend LANDLOCK_ABI HAS_SECCOMP COMMAND...
PRETEND = r"""#include <errno.h>
#include <pthread.h>
#include <seccomp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { kCreateRuleset = 444, kAskVersion = 1 };
static int abi, listener;
static struct seccomp_notif* call;
static struct seccomp_notif_resp* reply;

static void* tell_version(void* unused) {
    for (;;) {
        memset(call, 0, sizeof *call);
        if (seccomp_notify_receive(listener, call) != 0) continue;
        *reply = (struct seccomp_notif_resp){.id = call->id, .val = abi};
        seccomp_notify_respond(listener, reply);
    }
    return unused;
}

int main(int argc, char** argv) {
    abi = atoi(argv[1]);
    seccomp_notify_alloc(&call, &reply);
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add(filter, abi > 0 ? SCMP_ACT_NOTIFY : SCMP_ACT_ERRNO(ENOSYS), kCreateRuleset, 1,
                     SCMP_A2(SCMP_CMP_EQ, kAskVersion));
    if (atoi(argv[2]) == 0) {
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(seccomp), 0);
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(prctl), 1,
                         SCMP_A0(SCMP_CMP_EQ, PR_SET_SECCOMP));
    }
    if (seccomp_load(filter) != 0) return 125;
    const pid_t child = fork();
    if (child == 0) _exit(execv(argv[3], argv + 3));
    pthread_t thread;
    if (abi > 0) listener = seccomp_notify_fd(filter), pthread_create(&thread, 0, tell_version, 0);
    int status;
    waitpid(child, &status, 0);
    return WEXITSTATUS(status);
}
"""


def built(repo, name, source):
    program = f"{repo.env['JUDGE_CACHE_DIR']}/{name}"
    if not os.path.exists(program):
        command = ["gcc", "-x", "c", "-", "-o", program, "-pthread", "-lseccomp"]
        subprocess.run(command, input=source.encode(), check=True)
    return program


def report_on_kernel(repo, landlock_abi, has_seccomp, *arguments, someone_listens=True):
    """The JSON of `judge run`, and the report that a person reads.

    A process can have one seccomp listener, and under WSL it may come with one."""
    if landlock_abi > LANDLOCK_ABI:
        pytest.skip(f"this kernel's Landlock is older than version {landlock_abi}")
    if someone_listens:
        kernel = [built(repo, "pretend", PRETEND), str(landlock_abi), str(int(has_seccomp))]
    elif platform.machine() == "x86_64":
        source = (ROOT / "judge/bench/old_landlock.c").read_text()
        kernel = [built(repo, "old_landlock", source), str(landlock_abi)]
    else:
        pytest.skip("old_landlock.c knows the registers of x86-64 alone")
    done = subprocess.run(
        [*kernel, JUDGE, "run", "--no-explain", "--json", "-", *arguments],
        cwd=repo.root,
        env=repo.env,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_S,
    )
    assert done.stdout, done.stderr
    return json.loads(done.stdout), done.stderr
