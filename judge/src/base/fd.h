#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include "base/message.h"
#include "base/stream.h"
#include "base/units.h"

namespace judge {

// Owns a file descriptor. Every one that this header opens closes on exec.
class Fd {
  public:
    Fd() = default;
    explicit Fd(int descriptor) : descriptor_(descriptor) {}
    Fd(Fd&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    Fd& operator=(Fd&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~Fd() { close(); }

    int get() const { return descriptor_; }
    explicit operator bool() const { return descriptor_ >= 0; }
    void close();

  private:
    int descriptor_ = -1;
};

struct Pipe {
    Fd read_end;
    Fd write_end;
};

Pipe make_pipe();

// Refuses anything but a regular file, so that a stray FIFO cannot hang the judge.
Fd open_for_reading(const fs::path& path);
Fd open_for_writing(const fs::path& path);

// Locks the folder until the result is closed, against every other holder, in this process too.
// A file system without locks goes on without.
Fd lock_folder(const fs::path& folder);
// Does not wait: the result is closed if another has the lock.
Fd try_lock_folder(const fs::path& folder);

// A sealed file in memory, positioned at its start.
Fd make_memory_file(std::string_view content);

Bytes size_of(const Fd& file);

// `name` is what an error calls the file.
void write_all(int descriptor, std::string_view bytes, const fs::path& name);

// The bytes of a regular file, as they are.
class FileReader : public Reader {
  public:
    explicit FileReader(fs::path path);

    std::string_view next() override;
    Bytes size() const { return size_; }

  private:
    fs::path path_;
    Fd file_;
    Bytes size_;
    std::size_t capacity_;
    std::unique_ptr<char[]> buffer_;
};

}  // namespace judge
