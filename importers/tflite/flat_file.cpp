#include "importers/tflite/flat_file.h"

#include "core/base/atomic_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace opscope::lite {

FlatFile::FlatFile(FileSlice file) : m_file(std::move(file))
{
    const auto size = static_cast<size_t>(m_file.size);
    const int descriptor = open(m_file.file->path().c_str(), O_RDONLY | O_CLOEXEC);
    void* bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    const std::string cause = systemErrorText();
    close(descriptor);
    if (bytes == MAP_FAILED)
        throw Error(tr("it cannot be read: %1", cause));
    m_bytes = {static_cast<const uint8_t*>(bytes), [bytes, size](const uint8_t*) { munmap(bytes, size); }};
    if (flatbuffers::Verifier check = verifier(); !litefile::VerifyFileBuffer(check))
        throw Invalid(tr("it is a TensorFlow Lite model that is truncated or damaged"));
}

flatbuffers::Verifier FlatFile::verifier() const
{
    // A table takes at least four bytes, unless it is shared, which only a damaged file needs much of.
    const int64_t size = std::min<int64_t>(m_file.size, FLATBUFFERS_MAX_BUFFER_SIZE - 1);
    return {m_bytes.get(), static_cast<size_t>(size), 16, static_cast<uint32_t>(size / 4)};
}

FileSlice FlatFile::place(const flatbuffers::Vector<uint8_t>* bytes, uint64_t offset, uint64_t size) const
{
    if (offset <= 1)
        return bytes ? m_file.part(bytes->data() - m_bytes.get(), bytes->size()) : m_file.part(0, 0);
    if (const auto whole = static_cast<uint64_t>(m_file.size); offset > whole || size > whole - offset)
        throw Invalid(tr("its data lies past the end of the file, which is truncated"));
    return m_file.part(static_cast<int64_t>(offset), static_cast<int64_t>(size));
}

FileSlice FlatFile::buffer(uint32_t index) const
{
    if (index == 0 && countOf(root().buffers()) == 0)
        return m_file.part(0, 0);
    const litefile::Buffer& buffer = itemOf(root().buffers(), index, "buffers");
    return place(buffer.data(), buffer.offset(), buffer.size());
}

} // namespace opscope::lite
