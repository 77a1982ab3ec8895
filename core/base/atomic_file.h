#pragma once

// The one way in which opscope writes a file.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace opscope {

/// What errno says.
std::string systemErrorText();

/// The ending of a file's name in small letters, as in ".npz"; empty if it has none.
std::string endingOf(const std::string& path);

/// For as long as the result lives, no AtomicFile replaces this file, by whatever link it is named.
std::shared_ptr<const void> protectFile(const std::string& path);
bool isProtected(const std::string& path);
/// Throws Error, which names the file, if it is protected or read-only.
void requireReplaceable(const std::string& path);

/// A file that takes its name only when it is complete, so that a failure leaves the old one as it was. Until then it
/// has no name at all where the file system allows, so that not even a killed process leaves a part behind.
/// A symbolic link is written through, and a device or pipe directly. Errors name the file.
class AtomicFile {
public:
    explicit AtomicFile(const std::string& path);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    /// Where the next write goes.
    int64_t position() const { return m_position; }
    void seek(int64_t position);
    /// Ends the writing and frees the descriptor. The file then waits under a name of its own.
    void close();
    void commit();

private:
    void require(bool succeeded) const;

    std::string m_path;
    std::string m_target;
    /// Empty once committed, and for a device or pipe.
    std::string m_temporary;
    int m_descriptor = -1;
    bool m_isNameless = false;
    int64_t m_position = 0;
};

void writeFileAtomically(const std::string& path, std::string_view bytes);

} // namespace opscope
