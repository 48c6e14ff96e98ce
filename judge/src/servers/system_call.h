#pragma once

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstddef>

namespace judge::servers {

// A solution may well have a `read` or a `wait` of its own, which the linker would give us.
// The result is negative after a failure.
template <class A = long, class B = long, class C = long, class D = long>
long system_call(long number, A a = 0, B b = 0, C c = 0, D d = 0, long e = 0) {
#ifdef __x86_64__
    asm volatile("mov %4, %%r10; mov %5, %%r8; xor %%r9d, %%r9d; syscall"
                 : "+a"(number)
                 : "D"((long)a), "S"((long)b), "d"((long)c), "r"((long)d), "r"(e)
                 : "rcx", "r8", "r9", "r10", "r11", "memory");
    return number;
#else
    return ::syscall(number, (long)a, (long)b, (long)c, (long)d, e, 0L);
#endif
}

// Readable and writable. Null after a failure.
template <class T>
T* map_memory(std::size_t size, int flags, int file = -1) {
    const long address = system_call(SYS_mmap, 0, size, PROT_READ | PROT_WRITE, flags, file);
    return address < 0 ? nullptr : reinterpret_cast<T*>(address);  // NOLINT(*-no-int-to-ptr)
}

}  // namespace judge::servers
