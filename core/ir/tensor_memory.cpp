#include "core/ir/tensor_memory.h"

#include "core/base/job.h"
#include "core/base/parallel.h"
#include "core/base/platform.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <span>

namespace opscope {
namespace {

constexpr size_t leastPooledBytes = size_t{32} << 10;

size_t pageSize()
{
    return static_cast<size_t>(sysconf(_SC_PAGESIZE));
}

/// At least `bytes` of fresh pages; empty if the system has none.
std::span<std::byte> mapPages(size_t bytes)
{
    constexpr size_t hugePage = size_t{2} << 20;
    constexpr size_t leastCount = 4;
    constexpr size_t mostTouched = 32;
    const size_t count = std::max(leastCount, (bytes + hugePage - 1) / hugePage);
    void* memory = mmap(nullptr, count * hugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return {};
    const std::span pages(static_cast<std::byte*>(memory), count * hugePage);
    platform::preferHugePages(pages);
    // Threads that fill a small tensor would all wait for the same huge page to be cleared. Here each takes another.
    if (count <= mostTouched) {
        const JobScope uncancellable(nullptr);
        parallelFor(static_cast<int64_t>(count), 1, [&](int64_t begin, int64_t end) {
            for (int64_t page = begin; page < end; ++page)
                pages[page * hugePage] = std::byte();
        });
    }
    return pages;
}

/// Hands out runs of whole pages, by best fit.
class PagePool {
public:
    std::byte* take(size_t bytes)
    {
        std::unique_lock lock(m_mutex);
        if (m_bySize.empty() || m_bySize.rbegin()->first < bytes) {
            // What is free is of no use to this request, and may be the memory that it needs.
            if (bytes > m_mostFreeBytes)
                shrinkTo(0);
            lock.unlock();
            const std::span fresh = mapPages(bytes);
            if (fresh.empty())
                return nullptr;
            lock.lock();
            add(fresh.data(), fresh.size());
        }
        // Cut from the top: Linux maps downwards, so the rest will join the next pages.
        const auto [size, start] = *m_bySize.lower_bound({bytes, nullptr});
        remove(start, size);
        if (size > bytes)
            add(start, size - bytes);
        return start + size - bytes;
    }

    void giveBack(std::byte* start, size_t bytes)
    {
        const std::scoped_lock lock(m_mutex);
        add(start, bytes);
        shrinkTo(m_mostFreeBytes);
    }

private:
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
#ifdef OPSCOPE_ADDRESS_SANITIZER
    // ASan knows the bounds of no other blocks than the heap's.
    if (constexpr std::align_val_t cacheLine{64}; bytes < size_t{1} << 20)
        return {operator new(bytes, cacheLine), [](void* block) { operator delete(block, cacheLine); }};
#endif
    if (bytes < leastPooledBytes) {
        // glibc takes several times as long over an aligned block, and leaves the heap in splinters.
        constexpr size_t cacheLine = 64;
        size_t room = bytes + cacheLine;
        const auto block = std::make_shared_for_overwrite<std::byte[]>(room);
        void* start = block.get();
        return {block, std::align(cacheLine, bytes, start, room)};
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
    size_t bytes = platform::machineMemory();
    if (rlimit cap{}; getrlimit(RLIMIT_AS, &cap) == 0)
        bytes = std::min<size_t>(bytes, cap.rlim_cur);
    return bytes;
}

} // namespace opscope
