#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace opscope {

/// A file that is read piecemeal, on any thread, long after it was opened. It is not mapped: if it changes meanwhile,
/// a read throws Error, where a mapping would give other numbers or a bus error. Errors give the cause alone.
class SourceFile {
public:
    enum class Descriptor : uint8_t {
        /// Reads go on working after the file is deleted or replaced.
        Held,
        /// For when there may be more files than descriptors.
        OpenedForEachRead,
    };

    explicit SourceFile(std::string path, Descriptor descriptor = Descriptor::Held);
    ~SourceFile();
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;

    const std::string& path() const { return m_path; }
    int64_t size() const { return m_stamp.size; }
    /// Large reads use all cores.
    void read(int64_t offset, int64_t count, void* into) const;
    /// Keeps opscope from replacing the file while this lives.
    void protect();

private:
    struct Stamp {
        int64_t size = 0;
        int64_t seconds = 0;
        int64_t nanoseconds = 0;
        bool operator==(const Stamp&) const = default;
    };
    class OpenFile;

    std::string m_path;
    std::shared_ptr<const OpenFile> m_held;
    Stamp m_stamp;
    std::shared_ptr<const void> m_protection;
};

/// A stretch of a file.
struct FileSlice {
    std::shared_ptr<const SourceFile> file{};
    int64_t offset = 0;
    int64_t size = 0;

    static FileSlice whole(const std::string& path);

    /// At most `count` bytes from `start` on.
    FileSlice part(int64_t start, int64_t count) const;
    std::string bytes() const;
};

} // namespace opscope
