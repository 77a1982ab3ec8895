#include "core/ir/tensor_memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

namespace opscope {
namespace {

constexpr size_t leastPooledBytes = size_t{32} << 10;
constexpr size_t leastMappedBytes = size_t{32} << 20;

size_t pageSize()
{
    return static_cast<size_t>(sysconf(_SC_PAGESIZE));
}

/// Hands out runs of whole pages, by best fit.
class PagePool {
public:
    std::byte* take(size_t bytes)
    {
        const std::scoped_lock lock(m_mutex);
        auto fit = m_bySize.lower_bound({bytes, nullptr});
        if (fit == m_bySize.end()) {
            // What is free is of no use to this request, and may be the memory that it needs.
            if (bytes > m_mostFreeBytes)
                shrinkTo(0);
            if (!grow(std::max(bytes, leastMappedBytes)))
                return nullptr;
            fit = m_bySize.lower_bound({bytes, nullptr});
        }
        const auto [size, start] = *fit;
        remove(start, size);
        if (size > bytes)
            add(start + bytes, size - bytes);
        return start;
    }

    void giveBack(std::byte* start, size_t bytes)
    {
        const std::scoped_lock lock(m_mutex);
        add(start, bytes);
        shrinkTo(m_mostFreeBytes);
    }

private:
    bool grow(size_t bytes)
    {
        void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (pages == MAP_FAILED)
            return false;
        madvise(pages, bytes, MADV_HUGEPAGE);
        add(static_cast<std::byte*>(pages), bytes);
        return true;
    }

    void shrinkTo(size_t bytes)
    {
        while (m_freeBytes > bytes) {
            const auto [size, start] = *m_bySize.rbegin();
            const size_t excess = std::min(size, m_freeBytes - bytes);
            remove(start, size);
            munmap(start, excess);
            if (size > excess)
                add(start + excess, size - excess);
        }
    }

    /// Joins the run with its free neighbours.
    void add(std::byte* start, size_t size)
    {
        if (const auto next = m_byAddress.find(start + size); next != m_byAddress.end())
            size += remove(next->first, next->second);
        if (const auto after = m_byAddress.lower_bound(start); after != m_byAddress.begin()) {
            if (const auto [before, length] = *std::prev(after); before + length == start) {
                start = before;
                size += remove(before, length);
            }
        }
        m_byAddress.emplace(start, size);
        m_bySize.emplace(size, start);
        m_freeBytes += size;
    }

    size_t remove(std::byte* start, size_t size)
    {
        m_byAddress.erase(start);
        m_bySize.erase({size, start});
        m_freeBytes -= size;
        return size;
    }

    const size_t m_mostFreeBytes = physicalMemory() / 16 / pageSize() * pageSize();
    std::mutex m_mutex;
    // The free runs.
    std::map<std::byte*, size_t> m_byAddress;
    std::set<std::pair<size_t, std::byte*>> m_bySize;
    size_t m_freeBytes = 0;
};

} // namespace

std::shared_ptr<void> allocateElements(size_t bytes)
{
    if (bytes < leastPooledBytes) {
        constexpr auto cacheLine = std::align_val_t(64);
        return {operator new(bytes, cacheLine, std::nothrow), [](void* block) { operator delete(block, cacheLine); }};
    }
    // Shared with its blocks, since a static tensor may outlive this variable.
    static const auto pool = std::make_shared<PagePool>();
    const size_t size = (bytes + pageSize() - 1) / pageSize() * pageSize();
    std::byte* start = pool->take(size);
    if (!start)
        return nullptr;
    return {start, [owner = pool, size](std::byte* block) { owner->giveBack(block, size); }};
}

size_t physicalMemory()
{
    return static_cast<size_t>(sysconf(_SC_PHYS_PAGES)) * pageSize();
}

} // namespace opscope
