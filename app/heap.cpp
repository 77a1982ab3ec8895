// The program's small blocks come from mimalloc, with which converting a large graph takes a third less time. It
// grants any size and aborts if it cannot, where callers expect std::bad_alloc.

#include "core/ir/tensor_memory.h"

#include <mimalloc.h>

void* operator new(size_t bytes)
{
    void* block = bytes < size_t{1} << 30 || bytes <= opscope::physicalMemory() ? mi_malloc(bytes) : nullptr;
    return block ? block : throw std::bad_alloc();
}

void operator delete(void* block) noexcept
{
    mi_free(block);
}

void operator delete(void* block, size_t /*bytes*/) noexcept
{
    mi_free(block);
}
