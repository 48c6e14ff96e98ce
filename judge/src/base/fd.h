#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "base/message.h"
#include "base/stream.h"
#include "base/units.h"

// Descriptors. platform/ defines what is declared here.
namespace judge {

inline constexpr int kStandardInput = 0;
inline constexpr int kStandardOutput = 1;
inline constexpr int kStandardError = 2;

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

// Two ends that carry whole packets both ways. A Mac has none.
std::pair<Fd, Fd> make_packet_sockets();
// Does not wait, and does not mind if the other end has gone.
void send_packet(int socket, std::string_view packet);

// Lets a socket take a port that a listener has only just left.
void allow_quick_rebinding(int socket);

// Refuses anything but a regular file, so that a stray FIFO cannot hang the judge.
Fd open_for_reading(const fs::path& path);
// Takes a pipe too, and waits for its writer.
Fd open_stream(const fs::path& path);

// These make the file if it is missing.
Fd open_for_writing(const fs::path& path);
Fd open_for_appending(const fs::path& path);
Fd open_for_updating(const fs::path& path);
// For a file that is written again and again: truncating it would make ext4 wait for the disk.
Fd open_afresh(const fs::path& path);

// Locks the folder until the result is closed, against every other holder, in this process too.
// A file system without locks goes on without.
Fd lock_folder(const fs::path& folder);
// Does not wait: the result is closed if another has the lock.
Fd try_lock_folder(const fs::path& folder);

// A lock on a file that is open for updating. It turns from shared to sole and back without a gap.
void lock_shared(const Fd& file);
// Does not wait, and keeps the shared lock if it fails.
bool lock_alone(const Fd& file);

// A file with no name, which cannot be changed, positioned at its start.
Fd make_memory_file(std::string_view content);
// An empty one, for a program to write to.
Fd make_output_file();

// Leaves it positioned at its start.
void replace_content(const Fd& file, std::string_view content);

Bytes size_of(const Fd& file);

// These leave the position alone, and never throw. What was read is the start of `buffer`.
std::string_view read_at(const Fd& file, Bytes offset, std::span<char> buffer);
void write_at(const Fd& file, Bytes offset, std::string_view bytes);

// `name` is what an error calls the file. What was read is empty only at the end.
std::string_view read_some(int descriptor, std::span<char> buffer, const fs::path& name);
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
